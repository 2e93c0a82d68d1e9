package org.quadbench.testkit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Needs;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;
import org.quadbench.vocabulary.KnownLaws;

/** The nodes and targets that checks try. */
final class Probes {
  private Probes() {}

  /** Independent nodes with equal weights. */
  static Sampler sampler(Measure measure) {
    return new Sampler() {
      @Override
      public Nodes draw(int n, Rng rng) {
        return Nodes.of(Stream.generate(() -> measure.draw(rng)).limit(n).toArray(double[][]::new))
            .withWeights(Precision.DOUBLE.fill(n, 1.0 / n).toDoubles());
      }

      @Override
      public Law law() {
        return KnownLaws.INDEPENDENT;
      }

      @Override
      public boolean weighted() {
        return true;
      }
    };
  }

  static Nodes nodes(Measure measure, int n) {
    return sampler(measure).draw(n, Rng.keyed("probe " + n));
  }

  /** The targets that the kernel has, and for which {@code check} is not {@link NotApplicable}. */
  static List<Target> targets(Kernel kernel, Consumer<Target> check) {
    return Stream.of(Target.ONE, Target.of(List.of(0.5, -2.0)))
        .filter(target -> applies(() -> Needs.values(kernel, target)))
        .filter(target -> applies(() -> check.accept(target)))
        .toList();
  }

  /** One check for each of those targets. */
  static List<Check> forTargets(
      Kernel kernel, Consumer<Target> applies, String promise, Consumer<Target> test) {
    return targets(kernel, applies).stream()
        .map(g -> new Check(promise + ", for " + g.text(), () -> test.accept(g)))
        .toList();
  }

  static boolean applies(Runnable check) {
    try {
      check.run();
      return true;
    } catch (NotApplicable skip) {
      return false;
    }
  }

  /** A value that has the same bits twice and, if it is ok, is confirmed on a higher rung. */
  static Outcome stable(Nodes nodes, Kernel kernel, Estimator estimator, Target g, Metric metric) {
    Function<Precision, Outcome> from =
        start -> {
          Outcome outcome = new Trials(nodes, 0).evaluate(kernel, estimator, g, metric, start);
          Check.require(outcome.status() != Status.FAILED, "it failed: " + outcome.cause());
          return outcome;
        };
    Outcome first = from.apply(Precision.DOUBLE);
    if (!metric.timed()) {
      Check.require(first.equals(from.apply(Precision.DOUBLE)), "two runs gave different values");
      if (kernel.precise() && first.status() == Status.OK) {
        double high = from.apply(new Precision(192)).value();
        Check.requireClose("the value", first.value(), high, 2e-6 * Math.abs(high));
      }
    }
    return first;
  }
}
