package org.quadbench.python;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Target;

/** One of a program's functions, with its arguments, on one kernel. A fault fails its trial. */
final class RemoteFunction {
  private static final AtomicLong INSTANCES = new AtomicLong();

  /** 128 bits, in pieces that the JSON of every language holds exactly. */
  private static final int SEED_WORDS = 4;

  final Greeting.Offered plugin;
  final Kernel kernel;
  private final PluginProgram program;
  private final JsonObject arguments;
  private final long id = INSTANCES.incrementAndGet();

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

  /** The arrays that it returns for n nodes. {@code rng} seeds it, and serves its draws. */
  List<Tensor> call(String what, int n, Target target, @Nullable Rng rng, Tensor... input) {
    Message call = Message.of(input);
    JsonObject header = call.header();
    header.addProperty("call", what);
    header.addProperty("name", plugin.name());
    header.add("arguments", arguments);
    header.addProperty("problem", id + " " + target.text());
    header.addProperty("dimension", dimension());
    header.addProperty("n", n);
    if (rng != null) {
      JsonArray seed = new JsonArray();
      for (int i = 0; i < SEED_WORDS; i++) {
        seed.add(rng.nextLong() >>> 32);
      }
      header.add("seed", seed);
    }
    try {
      return program.call(call, id + what + n, new Questions(kernel, target, rng)::answer);
    } catch (IOException e) {
      throw fault("failed: " + e.getMessage());
    }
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
