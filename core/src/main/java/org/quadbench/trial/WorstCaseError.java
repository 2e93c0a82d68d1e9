package org.quadbench.trial;

import java.util.OptionalDouble;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Deviation;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Needs;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;

/** wce2 = ‖μ_g‖² − 2 wᵀμ_g(x) + wᵀK w, or its square root. */
public final class WorstCaseError implements Metric {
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
    Problem problem = rule.problem();
    Deviation deviation = problem.deviation(rule.target(), rule.weights());
    Reals square = deviation.square();
    double value = square.at(0);
    double rounding = deviation.rounding();
    // An error δ in the weights changes the value by 2 δᵀ(K w − μ) − δᵀK δ.
    double enough = Ladder.TOLERANCE / 8 * (Math.abs(value) + rounding);
    double second = rule.errorNorm() * rule.errorNorm() * problem.gramDiagonal().sum().at(0);
    if (!(second <= enough)) {
      second = rule.errorInKernelNorm() * rule.errorInKernelNorm();
    }
    double inherited = 2 * rule.errorAlong(deviation.residual(), enough) + second;
    if (!root) {
      return new Score(value, rounding, inherited, 0);
    }
    // |√a − √b| ≤ |a − b|/√a, and a negative square is noise that the rounding term exceeds.
    double wce = square.abs().sqrt().at(0);
    double divisor = Math.max(wce, Math.sqrt(rounding));
    return new Score(wce, rounding / divisor, inherited / divisor, 0);
  }

  @Override
  public void check(Target target) {
    Needs.embedding(kernel, target);
  }

  @Override
  public OptionalDouble expected(Estimator estimator, Law law, Target target, int n) {
    return root ? OptionalDouble.empty() : estimator.expectedWce2(law, target, n);
  }

  @Override
  public OptionalDouble wce2Power() {
    return OptionalDouble.of(root ? 0.5 : 1);
  }

  @Override
  public double bytes(int n) {
    boolean held = n <= Workspace.HELD_UP_TO && kernel.find(Capability.GRAM_PRODUCT).isEmpty();
    return (held ? 24.0 * n * n : 0) + 4096.0 * n;
  }

  @Override
  public double cost(int n) {
    double dense = 4.0 * n * n * kernel.measure().dimension();
    return kernel.find(Capability.GRAM_PRODUCT).isPresent() ? Math.min(dense, 2000.0 * n) : dense;
  }
}
