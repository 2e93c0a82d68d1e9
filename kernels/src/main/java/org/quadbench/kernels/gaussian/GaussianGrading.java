package org.quadbench.kernels.gaussian;

import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.apache.commons.math3.fraction.BigFraction;
import org.quadbench.kernels.product.Axes;
import org.quadbench.kernels.product.Grading;
import org.quadbench.kernels.product.MultiIndex;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;

/**
 * By decreasing eigenvalue. A step on an axis divides the eigenvalue by u², where u = h + √(h² + 1)
 * and h = ℓ/2τ. Different axes can tie: three steps at ℓ = τ equal one at ℓ = 4τ.
 */
public final class GaussianGrading implements Grading<GaussianGrading.Cost> {
  /** The distinct values of h, and the place of each axis among them. */
  private final List<BigFraction> distinct;

  private final List<Integer> places;
  private final double[] logs;

  /**
   * The exact comparisons so far, by the difference of the indices; the same few keep coming up.
   */
  private final ConcurrentMap<List<Integer>, Integer> signs = new ConcurrentHashMap<>();

  /** Σ index·log u. */
  record Cost(double rounded, MultiIndex index) {}

  public GaussianGrading(List<Gaussian> axes) {
    List<BigFraction> halves =
        axes.stream()
            .map(axis -> exact(axis.lengthscale()).divide(exact(axis.std()).multiply(2)))
            .toList();
    distinct = halves.stream().distinct().toList();
    places = halves.stream().map(distinct::indexOf).toList();
    logs = halves.stream().mapToDouble(h -> roundedLog(h.doubleValue())).toArray();
  }

  private static BigFraction exact(double parameter) {
    BigDecimal typed = Axes.typed(parameter);
    return new BigFraction(10).pow(-typed.scale()).multiply(typed.unscaledValue());
  }

  private static double roundedLog(double h) {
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
    int[] powers = new int[distinct.size()];
    count(a.index(), 1, powers);
    count(b.index(), -1, powers);
    return signs.computeIfAbsent(Ints.asList(powers), key -> isOne(powers) ? 0 : signOfLog(powers));
  }

  private void count(MultiIndex index, int sign, int[] powers) {
    for (int k = 0; k < index.entries(); k++) {
      powers[places.get(index.axis(k))] += sign * index.index(k);
    }
  }

  /**
   * Whether Π u^power = 1. Units of different quadratic fields cannot cancel, so each field's must.
   */
  private boolean isOne(int[] powers) {
    int[] left = powers.clone();
    for (int first = 0; first < left.length; first++) {
      if (left[first] != 0) {
        Surd product = Surd.one(radicand(first));
        for (int k = first; k < left.length; k++) {
          Optional<BigFraction> factor =
              left[k] == 0 ? Optional.empty() : Surd.root(radicand(k).divide(product.radicand()));
          if (factor.isPresent()) {
            // 1/u = −h + √(h² + 1)
            BigFraction h = distinct.get(k).multiply(Integer.signum(left[k]));
            product =
                product.times(new Surd(h, factor.get(), product.radicand()).pow(Math.abs(left[k])));
            left[k] = 0;
          }
        }
        if (!product.isOne()) {
          return false;
        }
      }
    }
    return true;
  }

  private BigFraction radicand(int k) {
    return distinct.get(k).pow(2).add(1);
  }

  /** The sign of log Π u^power, which is not 0, in as many bits as it takes. */
  private int signOfLog(int[] powers) {
    for (Precision precision = new Precision(192); ; precision = precision.next()) {
      Real product = precision.real(1);
      for (int k = 0; k < powers.length; k++) {
        BigFraction exact = distinct.get(k);
        Real h =
            precision.real(exact.getNumerator()).dividedBy(precision.real(exact.getDenominator()));
        product = product.times(h.plus(h.pow(2).plus(1).sqrt()).pow(powers[k]));
      }
      Real excess = product.plus(-1);
      if (excess.magnitude() > 8 - precision.bits()) {
        return excess.signum();
      }
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GaussianGrading that
        && distinct.equals(that.distinct)
        && places.equals(that.places);
  }

  @Override
  public int hashCode() {
    return Objects.hash(distinct, places);
  }
}
