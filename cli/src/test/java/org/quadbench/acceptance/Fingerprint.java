package org.quadbench.acceptance;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.engine.Revisions;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;
import org.quadbench.trial.WorstCaseError;
import org.quadbench.vocabulary.Capabilities;

/** Hashes the numbers that one plugin gives, apart from the setting in which it gave them. */
final class Fingerprint {
  private static final List<Target> TARGETS =
      List.of(Target.ONE, Target.of(List.of(0.5, 0.0, -2.0)));

  private final Hasher setting = Hashing.sha256().newHasher();
  private final Hasher numbers = Hashing.sha256().newHasher();

  private Fingerprint() {
    setting.putInt(Revisions.ARITHMETIC);
  }

  /** By kind and name. Report formats give no numbers. */
  static SortedMap<String, Golden> ofBuiltInPlugins() {
    SortedMap<String, Golden> all = new TreeMap<>();
    add(all, Kind.KERNEL, Fingerprint::kernel);
    add(all, Kind.SAMPLER, (print, f) -> print.onKernels(k -> print.sampler(f.on(k))));
    add(all, Kind.ESTIMATOR, (print, f) -> print.onKernels(k -> print.estimator(f.on(k), k)));
    add(all, Kind.INTEGRAND, (print, f) -> print.onKernels(k -> print.integrand(f.on(k), k)));
    add(all, Kind.METRIC, (print, f) -> print.onKernels(k -> print.metric(f.on(k), k)));
    all.put("arithmetic", arithmetic());
    return all;
  }

  /** Whole trials, at a size on each path that the plugins' own small examples do not take. */
  private static Golden arithmetic() {
    Fingerprint print = new Fingerprint();
    for (LargeTrial trial : LargeTrial.all()) {
      print.setting.putString(trial.key(), StandardCharsets.UTF_8);
      print.put(trial.outcome());
    }
    return new Golden(Revisions.ARITHMETIC, text(print.setting), text(print.numbers));
  }

  private static <T> void add(
      Map<String, Golden> all, Kind<T> kind, BiConsumer<Fingerprint, T> run) {
    Map<Definition<T>, Fingerprint> prints = new LinkedHashMap<>();
    for (Choice<T> choice : BuiltIn.CONTRACT.choices(kind)) {
      Fingerprint print =
          prints.computeIfAbsent(choice.definition(), definition -> new Fingerprint());
      print.setting.putString(choice.key(), StandardCharsets.UTF_8);
      run.accept(print, choice.make());
    }
    prints.forEach(
        (definition, print) ->
            all.put(
                kind + " " + definition.name(),
                new Golden(definition.revision(), text(print.setting), text(print.numbers))));
  }

  private static String text(Hasher hasher) {
    return hasher.hash().toString().substring(0, 16);
  }

  private void onKernels(Consumer<Kernel> run) {
    for (String text : BuiltIn.KERNELS) {
      Choice<Kernel> choice = Named.CATALOGUE.choice(Kind.KERNEL, text);
      ifApplicable(
          () -> {
            run.accept(choice.make());
            setting.putString(choice.key(), StandardCharsets.UTF_8);
          });
    }
  }

  private void kernel(Kernel kernel) {
    Nodes nodes = nodes(kernel, 9);
    put(nodes);
    for (Precision precision :
        List.of(Precision.DOUBLE, Precision.DOUBLE_DOUBLE, new Precision(192))) {
      Points x = nodes.at(precision);
      kernel
          .find(Capability.VALUES)
          .ifPresent(k -> put(k.at(x, x.select(new int[] {0, 2, 3, 4, 5, 6, 7, 8, 1}))));
      for (FastGram offer : kernel.grams()) {
        offer.on(Nodes.of(x), x.precision()).ifPresent(gram -> put(gram.form(x.axis(0)).product()));
      }
      kernel
          .find(Capability.EMBEDDING)
          .ifPresent(mean -> put(mean.at(x).plus(mean.squaredNorm(precision))));
      kernel
          .find(Capability.SPECTRUM)
          .ifPresent(s -> put(s.first(20, precision).times(s.tail(7, 1, precision))));
      kernel.find(Capability.BASIS).ifPresent(basis -> basis.first(20, x).forEach(this::put));
      kernel.find(Capability.BASIS).ifPresent(basis -> put(basis.coefficientsOfOne(20, precision)));
    }
    Rng rng = Rng.keyed("golden");
    for (int n : new int[] {6, 41}) {
      kernel.find(Capabilities.MATRIX_MODEL).ifPresent(model -> put(model.draw(n, rng)));
      kernel.find(Capability.BASIS_DRAWS).ifPresent(draws -> put(draws.draw(n, rng)));
      kernel.find(Capabilities.GAUSS_RULE).ifPresent(rule -> put(rule.onAxis(0, n)));
    }
  }

  private void sampler(Sampler sampler) {
    for (int n : new int[] {4, 9, 64}) {
      ifApplicable(
          () -> {
            sampler.check(n);
            put(sampler.draw(n, Rng.keyed("golden")));
          });
    }
  }

  private void estimator(Estimator estimator, Kernel kernel) {
    Nodes nodes = nodes(kernel, 11);
    Sampler weighted =
        new Sampler() {
          @Override
          public Nodes draw(int n, Rng rng) {
            return nodes;
          }

          @Override
          public boolean weighted() {
            return true;
          }
        };
    onTargets(
        target -> {
          estimator.check(weighted, target, nodes.size());
          put(
              estimator
                  .weights(new Trials(nodes, 0).problem(kernel, Precision.DOUBLE_DOUBLE), target)
                  .values());
          Metric wce2 = WorstCaseError.squared(kernel);
          wce2.check(target);
          put(new Trials(nodes, 0).evaluate(kernel, estimator, target, wce2));
        });
  }

  private void integrand(Integrand f, Kernel kernel) {
    put(f.at(nodes(kernel, 9)));
    onTargets(target -> put(f.integral(target)));
  }

  private void metric(Metric metric, Kernel kernel) {
    Nodes nodes = nodes(kernel, 9);
    Estimator given =
        (problem, target) -> Weights.of(problem.precision().of(nodes.weights().orElseThrow()));
    onTargets(
        target -> {
          metric.check(target);
          if (!metric.timed()) {
            put(new Trials(nodes, 0).evaluate(kernel, given, target, metric));
          }
        });
  }

  private static Nodes nodes(Kernel kernel, int n) {
    Rng rng = Rng.keyed("golden");
    return Nodes.of(
            Stream.generate(() -> kernel.measure().draw(rng)).limit(n).toArray(double[][]::new))
        .withWeights(DoubleStream.generate(() -> (1 + rng.normal()) / n).limit(n).toArray());
  }

  private static void onTargets(Consumer<Target> run) {
    TARGETS.forEach(target -> ifApplicable(() -> run.accept(target)));
  }

  private static void ifApplicable(Runnable run) {
    try {
      run.run();
    } catch (NotApplicable | BadInput skip) {
      // What a plugin does not serve has no numbers.
    }
  }

  private void put(Outcome outcome) {
    put(outcome.value());
    numbers.putString(outcome.status().text(), StandardCharsets.UTF_8);
  }

  private void put(Nodes nodes) {
    IntStream.range(0, nodes.size()).forEach(i -> put(nodes.point(i)));
    nodes.weights().ifPresent(this::put);
    nodes.density().ifPresent(this::put);
  }

  /** With the digits past a double's, which the higher rungs build on. */
  private void put(Reals values) {
    put(values.toDoubles());
    put(values.minus(values.precision().of(values.toDoubles())).toDoubles());
  }

  private void put(double... values) {
    Arrays.stream(values).forEach(value -> numbers.putLong(Double.doubleToLongBits(value)));
  }
}
