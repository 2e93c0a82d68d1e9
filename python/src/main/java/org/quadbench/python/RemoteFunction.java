package org.quadbench.python;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Target;

/** One of a program's functions, with its arguments, on one kernel. A fault fails its trial. */
final class RemoteFunction {
  private static final AtomicLong INSTANCES = new AtomicLong();

  /** 128 bits, in pieces that the JSON of every language holds exactly. */
  private static final int SEED_WORDS = 4;

  /** The most nodes of a call while the plan is made, which is before any limit is applied. */
  private static final int PROBE_SIZE = 1024;

  final Greeting.Offered plugin;
  final Kernel kernel;
  private final PluginProgram program;
  private final JsonObject arguments;
  private final long id = INSTANCES.incrementAndGet();
  private final Set<Target> probed = ConcurrentHashMap.newKeySet();

  RemoteFunction(
      PluginProgram program, Greeting.Offered plugin, JsonObject arguments, Kernel kernel) {
    this.program = program;
    this.plugin = plugin;
    this.arguments = arguments;
    this.kernel = kernel;
  }

  int dimension() {
    return kernel.measure().dimension();
  }

  /**
   * Only a call shows what a function needs. So it is called once for each target while the plan is
   * made, and is {@link NotApplicable} if it fails for want of something that the kernel or the
   * measure lacks.
   */
  void probe(int n, Target target) {
    if (probed.contains(target)) {
      return;
    }
    int size = Math.min(n, PROBE_SIZE);
    Rng rng = Rng.keyed("probe");
    // A right function may refuse a size or nodes that no trial would give it.
    Consumer<String> unshown = trace -> {};
    try {
      if (plugin.kind().equals("sampler")) {
        call(plugin.kind(), size, target, rng, unshown);
      } else {
        Tensor nodes = Tensor.ofRows(size, dimension(), i -> kernel.measure().draw(rng));
        call(
            plugin.kind(),
            size,
            target,
            plugin.kind().equals("estimator") ? rng : null,
            unshown,
            nodes);
      }
    } catch (NoRule fault) {
      // The trials report any other fault.
      skipIfLacking(fault);
    }
    probed.add(target);
  }

  /** Throws the {@link NotApplicable} that is the cause of a fault, if there is one. */
  static void skipIfLacking(NoRule fault) {
    if (fault.getCause() instanceof NotApplicable lack) {
      throw lack;
    }
  }

  /** The arrays that it returns for n nodes. {@code rng} seeds it, and serves its draws. */
  List<Tensor> call(String what, int n, Target target, @Nullable Rng rng, Tensor... input) {
    return call(what, n, target, rng, program::showOnce, input);
  }

  private List<Tensor> call(
      String what,
      int n,
      Target target,
      @Nullable Rng rng,
      Consumer<String> traces,
      Tensor... input) {
    Message call = Message.of(input);
    JsonObject header = call.header();
    header.addProperty("call", what);
    header.addProperty("name", plugin.name());
    header.add("arguments", arguments);
    header.addProperty("problem", id + " " + target.text());
    header.addProperty("dimension", dimension());
    header.addProperty("n", n);
    if (rng != null) {
      long[] seed = LongStream.generate(() -> rng.nextLong() >>> 32).limit(SEED_WORDS).toArray();
      header.add("seed", Message.JSON.toJsonTree(seed));
    }
    Questions questions = new Questions(kernel, target, rng);
    Message reply;
    try {
      reply = program.call(call, id + what + n, questions::answer);
    } catch (IOException e) {
      throw fault("failed: " + e.getMessage());
    }
    Optional<String> error = reply.text("error");
    if (error.isEmpty()) {
      return reply.arrays();
    }
    NoRule fault = fault("failed: " + error.get());
    questions
        .lackBehind(error.get())
        .ifPresentOrElse(
            lack -> fault.initCause(new NotApplicable("cannot run, since problem." + lack)),
            () -> reply.text("trace").ifPresent(traces));
    throw fault;
  }

  /** The array, if it has n rows of d finite numbers. */
  Tensor checked(Tensor array, String things, int n, int d) {
    if (!array.is(n, d)) {
      String wanted = d == 1 ? "(" + n + ",)" : "(" + n + ", " + d + ")";
      throw fault("gave " + things + " of shape " + array.shapeText() + ", not " + wanted);
    }
    if (!array.isFinite()) {
      throw fault("gave NaN or infinity among its " + things);
    }
    return array;
  }

  /** The one array of a reply, if it has n finite numbers. */
  double[] vector(List<Tensor> reply, String things, int n) {
    if (reply.size() != 1) {
      throw fault("gave " + reply.size() + " arrays, not one of " + things);
    }
    return checked(reply.get(0), things, n, 1).values;
  }

  NoRule fault(String what) {
    return new NoRule("the " + plugin.kind() + " '" + plugin.name() + "' " + what);
  }
}
