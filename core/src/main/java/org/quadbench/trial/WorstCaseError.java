package org.quadbench.trial;

import java.util.Optional;
import java.util.OptionalDouble;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Deviation;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Needs;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;
import org.quadbench.spi.theory.Theorems;

/** wce2 = ‖μ_g‖² − 2 wᵀμ_g(x) + wᵀK w, or its square root. */
public final class WorstCaseError implements Metric, Work.Stated {
  private final Kernel kernel;
  private final boolean root;

  private WorstCaseError(Kernel kernel, boolean root) {
    kernel.require(Capability.VALUES);
    this.kernel = kernel;
    this.root = root;
  }

  /** wce2; {@link NotApplicable} for a kernel without values. */
  public static Metric squared(Kernel kernel) {
    return new WorstCaseError(kernel, false);
  }

  /** √wce2; {@link NotApplicable} for a kernel without values. */
  public static Metric root(Kernel kernel) {
    return new WorstCaseError(kernel, true);
  }

  @Override
  public Score score(Rule rule) {
    Optional<Score> direct =
        rule.optimal()
            ? rule.problem().leastError(rule.target())
            : rule.equalWeights() ? rule.problem().equalWeightError() : Optional.empty();
    if (direct.isPresent()) {
      return root ? root(direct.get(), Math.sqrt(Math.abs(direct.get().value()))) : direct.get();
    }
    Deviation deviation = rule.problem().deviation(rule.target(), rule.weights());
    Score square =
        new Score(deviation.square().at(0), deviation.rounding(), inherited(rule, deviation), 0);
    return root ? root(square, deviation.square().abs().sqrt().at(0)) : square;
  }

  /** An error δ in the weights changes wce2 by 2 δᵀ(K w − μ) − δᵀK δ. */
  private static double inherited(Rule rule, Deviation deviation) {
    double size = Math.abs(deviation.square().at(0)) + deviation.rounding();
    double enough = Ladder.TOLERANCE / 8 * size;
    double norm = rule.errorNorm();
    double second = norm * norm * rule.problem().gramDiagonal().sum().at(0);
    if (!(second <= enough)) {
      double inKernelNorm = rule.errorInKernelNorm();
      second = inKernelNorm * inKernelNorm;
    }
    return 2 * rule.errorAlong(deviation.residual(), enough) + second;
  }

  /** |√a − √b| ≤ |a − b|/√a, and a negative square is noise that its rounding exceeds. */
  private static Score root(Score square, double wce) {
    double divisor = Math.max(wce, Math.sqrt(square.rounding()));
    return new Score(wce, square.rounding() / divisor, square.inherited() / divisor, 0);
  }

  @Override
  public void check(Target target) {
    Needs.embedding(kernel, target);
  }

  @Override
  public OptionalDouble expected(Estimator estimator, Law law, Target target, int n) {
    return root ? OptionalDouble.empty() : Theorems.of(estimator).expectedWce2(law, target, n);
  }

  @Override
  public OptionalDouble ceiling(Estimator estimator, Target target) {
    return Theorems.of(estimator).wce2Ceiling(target).stream()
        .map(square -> root ? Math.sqrt(square) : square)
        .findFirst();
  }

  @Override
  public OptionalDouble wce2Power() {
    return OptionalDouble.of(root ? 0.5 : 1);
  }

  @Override
  public Work work(Sampler sampler, int n) {
    return Work.ofGramProduct(kernel, sampler, n);
  }
}
