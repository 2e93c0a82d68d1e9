package org.quadbench.kernels.gaussian;

import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.util.List;
import org.quadbench.kernels.axis.EqualByParameters;
import org.quadbench.kernels.product.Axes;
import org.quadbench.kernels.product.Grading;
import org.quadbench.kernels.product.MultiIndex;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;

/**
 * By decreasing eigenvalue. A step on an axis divides the eigenvalue by u², where u = h + √(h² + 1)
 * and h = ℓ/2τ. Different axes can tie: three steps at ℓ = τ equal one at ℓ = 4τ.
 */
public final class GaussianGrading extends EqualByParameters
    implements Grading<GaussianGrading.Cost> {
  /**
   * Eigenvalues that agree to so many bits tie. The closest that do not tie come from small h,
   * where sums of log u = h − h³/6 + … can cancel. A term gains at most 122 bits, and it takes many
   * axes and high indices to cancel even a few.
   */
  private static final int TIE_BITS = 1536;

  /** The place of each axis among the distinct ones, and their u. */
  private final List<Integer> places;

  private final List<Cached<Real>> units;
  private final double[] logs;

  /**
   * The close comparisons so far, by the difference of the indices; the same few keep coming up.
   */
  private final Memo<List<Integer>, Integer> signs =
      new Memo<>(powers -> signOfLog(Ints.toArray(powers)));

  /** Σ index·log u. */
  record Cost(double rounded, MultiIndex index) {}

  public GaussianGrading(List<Gaussian> axes) {
    super(axes);
    List<Gaussian> distinct = axes.stream().distinct().toList();
    places = axes.stream().map(distinct::indexOf).toList();
    units = distinct.stream().map(axis -> new Cached<>(p -> unit(axis, p))).toList();
    logs = axes.stream().mapToDouble(GaussianGrading::roundedLog).toArray();
  }

  private static Real unit(Gaussian axis, Precision precision) {
    Real h = typed(axis.lengthscale(), precision).dividedBy(typed(axis.std(), precision)).scalb(-1);
    return h.plus(h.pow(2).plus(1).sqrt());
  }

  private static Real typed(double parameter, Precision precision) {
    BigDecimal typed = Axes.typed(parameter);
    return precision.real(10).pow(-typed.scale()).times(precision.real(typed.unscaledValue()));
  }

  private static double roundedLog(Gaussian axis) {
    double h = axis.lengthscale() / (2 * axis.std());
    return StrictMath.log1p(h + h * h / (1 + Math.sqrt(1 + h * h)));
  }

  @Override
  public Cost grade(MultiIndex index) {
    double cost = 0;
    for (int k = 0; k < index.entries(); k++) {
      cost += index.index(k) * logs[index.axis(k)];
    }
    return new Cost(cost, index);
  }

  @Override
  public int compare(Cost a, Cost b) {
    if (Math.abs(a.rounded() - b.rounded()) > 1e-13 * a.rounded()) {
      return Double.compare(a.rounded(), b.rounded());
    }
    int[] powers = new int[units.size()];
    count(a.index(), 1, powers);
    count(b.index(), -1, powers);
    return signs.at(Ints.asList(powers));
  }

  private void count(MultiIndex index, int sign, int[] powers) {
    for (int k = 0; k < index.entries(); k++) {
      powers[places.get(index.axis(k))] += sign * index.index(k);
    }
  }

  /** The sign of log Π u^power, on the first rung that shows it. */
  private int signOfLog(int[] powers) {
    for (Precision p = new Precision(192); p.bits() <= TIE_BITS; p = p.next()) {
      Real product = p.real(1);
      for (int k = 0; k < powers.length; k++) {
        product = powers[k] == 0 ? product : product.times(units.get(k).at(p).pow(powers[k]));
      }
      Real excess = product.plus(-1);
      if (excess.magnitude() > 8 - p.bits()) {
        return excess.signum();
      }
    }
    return 0;
  }
}
