package org.quadbench.trial;

import java.util.Arrays;
import java.util.Optional;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Metric;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;

/** Rounds a rule's weights to doubles, and regularises those that do not survive it. */
final class RulePrinter {
  /** Rounding that raises the error by more than this factor calls for regularisation. */
  private static final double SURVIVES = 1.01;

  private final Rungs rungs;
  private final Target target;
  private final Optional<Metric> wce2;

  /**
   * Nodes that a formula defines are rounded first, so that weights and error are those of what is
   * printed. Rounding spoils their structure, without which the largest could not be scored.
   */
  static PrintedRule print(Nodes nodes, Kernel kernel, Estimator estimator, Target target) {
    boolean kept = !nodes.isDefined() || nodes.size() > Limits.DENSE_SIZE;
    Nodes printed = kept ? nodes : nodes.movedTo(nodes.at(Precision.DOUBLE));
    PrintedRule rule =
        new RulePrinter(new Rungs(kernel, new Trials(printed, 0), 0), target).print(estimator);
    String note =
        " The error is that of these weights on the nodes before their rounding to doubles.";
    return printed.isDefined() && rule.wce2().isPresent()
        ? new PrintedRule(rule.weights(), rule.wce2(), (rule.note() + note).strip())
        : rule;
  }

  private RulePrinter(Rungs rungs, Target target) {
    this.rungs = rungs;
    this.target = target;
    this.wce2 = wce2(rungs.kernel, target);
  }

  private static Optional<Metric> wce2(Kernel kernel, Target target) {
    try {
      Metric metric = WorstCaseError.squared(kernel);
      metric.check(target);
      return Optional.of(metric);
    } catch (NotApplicable e) {
      return Optional.empty();
    }
  }

  private PrintedRule print(Estimator estimator) {
    Ladder exact = new Ladder(rungs, estimator, target, Precision.DOUBLE);
    double best =
        wce2.map(exact::climb)
            .filter(o -> o.status() == Status.OK)
            .map(Outcome::value)
            .orElse(Double.NaN);
    Optional<PrintedRule> plain = rounded(rungs, estimator, exact.solving());
    if (error(plain) <= SURVIVES * best) {
      return plain.orElseThrow();
    }
    // Rounding adds about 2^−106·Σ k(x_i,x_i) w_i² to the error, so that penalty gives the best
    // rule.
    Rungs penalised =
        new Rungs(rungs.kernel, rungs.trials, rungs.kernel.precise() ? 0x1p-106 : 0x1p-32);
    Optional<PrintedRule> regularised =
        (wce2.isPresent() || plain.isEmpty()) && fitsWithPenalty(estimator)
            ? rounded(penalised, estimator, Precision.DOUBLE)
                .filter(
                    rule ->
                        plain.isEmpty() || !Arrays.equals(rule.weights(), plain.get().weights()))
            : Optional.empty();
    if (regularised.isPresent()
        && (plain.isEmpty() || !(error(plain) <= SURVIVES * error(regularised)))) {
      return noted(
          regularised.get(),
          "The exact weights do not survive rounding to doubles, so this rule is regularised.",
          best);
    }
    PrintedRule rule =
        plain.orElseThrow(() -> new NoRule("the precision at hand cannot find the weights"));
    return Double.isNaN(best)
        ? rule
        : noted(rule, "Rounding the weights to doubles raises the error.", best);
  }

  /** A penalty takes the dense matrix, for which a kernel with a faster solve has left no room. */
  private boolean fitsWithPenalty(Estimator estimator) {
    int n = rungs.nodes.size();
    Sampler these =
        new Sampler() {
          @Override
          public Nodes draw(int size, Rng rng) {
            return rungs.nodes;
          }

          @Override
          public Optional<Class<?>> structure() {
            return rungs.nodes.structure(Object.class).map(Object::getClass);
          }
        };
    return n <= Work.HELD_UP_TO
        || Work.of(estimator, these, n).bytes() >= Work.ofFactorisation(n).bytes();
  }

  private static PrintedRule noted(PrintedRule rule, String note, double best) {
    String exact =
        Double.isNaN(best) ? "" : " The exact weights have wce2 = " + Decimal.of(best, 7) + ".";
    return new PrintedRule(rule.weights(), rule.wce2(), (note + exact + " " + rule.note()).strip());
  }

  private static double error(Optional<PrintedRule> rule) {
    return rule.flatMap(PrintedRule::wce2).map(Outcome::value).orElse(Double.NaN);
  }

  private Optional<PrintedRule> rounded(Rungs on, Estimator estimator, Precision least) {
    Precision start = rungs.kernel.precise() ? least.atLeast(Precision.DOUBLE_DOUBLE) : least;
    Ladder ladder = new Ladder(on, estimator, target, start);
    Outcome size =
        ladder.climb(
            rule -> new Score(Rows.norm(rule.weights().toDoubles()), 0, rule.errorNorm(), 0));
    String note =
        size.status() == Status.OK ? "" : "The weights could not be established to six digits.";
    return ladder
        .rule()
        .filter(rule -> Double.isFinite(size.value()))
        .map(rule -> rule.weights().toDoubles())
        .map(
            weights ->
                new PrintedRule(weights, wce2.map(metric -> errorOf(weights, metric)), note));
  }

  private Outcome errorOf(double[] weights, Metric metric) {
    Estimator fixed = (problem, g) -> Weights.of(problem.precision().of(weights));
    return new Ladder(rungs, fixed, target, Precision.DOUBLE).climb(metric);
  }
}
