package org.quadbench.metrics.integrands;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.spi.Integrand.Evaluation;

/** The pieces that integrands are made of, each with the error that it has in doubles. */
final class Formulas {
  /** A product is brought back near 1 after this many factors, before it can leave the range. */
  private static final int FACTORS_IN_RANGE = 8;

  /** exp(−x) is 0 in doubles well before this. */
  static final double VANISHING = 2048;

  /** The most numbers that a formula takes together. */
  static final int BLOCK = 1 << 20;

  private Formulas() {}

  /** The points in the integrand's own coordinates. */
  static Points own(List<Factor> factors, Points x) {
    return new Points(
        IntStream.range(0, factors.size())
            .mapToObj(j -> factors.get(j).axis().own(x.axis(j)))
            .toList());
  }

  /** A formula on at most so many points at a time, which bounds the arrays that it holds. */
  static Evaluation inBlocks(Points x, int block, Function<Points, Evaluation> formula) {
    if (x.size() <= block) {
      return formula.apply(x);
    }
    List<Evaluation> blocks = new ArrayList<>();
    for (int from = 0; from < x.size(); from += block) {
      blocks.add(formula.apply(x.slice(from, Math.min(x.size(), from + block))));
    }
    return new Evaluation(
        Reals.concat(Lists.transform(blocks, Evaluation::values)),
        Reals.concat(Lists.transform(blocks, Evaluation::rounding)));
  }

  /** Σ_j term(j). */
  static Reals sum(int count, IntFunction<Reals> term) {
    return IntStream.range(0, count).mapToObj(term).reduce(Reals::plus).orElseThrow();
  }

  /**
   * exp(−s) for s = Σ_j (a_j (t_j − u_j))², or with |·| in place of the square. Beyond the rounding
   * of its sum, s is off by {@code blur} + {@code rootBlur}·√s.
   */
  static Evaluation peak(
      List<Factor> factors, Points t, boolean squared, double blur, double rootBlur) {
    Reals exponent = minusDistance(factors, t, squared);
    Reals f = exp(exponent);
    // The exponent is needed no more, so the error takes its place.
    double[] error = Storage.high(exponent.to(Precision.DOUBLE));
    double[] values = Storage.high(f.to(Precision.DOUBLE));
    double sumError = sumError(factors.size());
    for (int i = 0; i < error.length; i++) {
      double s = Math.abs(error[i]);
      error[i] = values[i] * (Math.sqrt(s) * rootBlur + s * sumError + blur);
    }
    return new Evaluation(f, t.precision().of(error));
  }

  /** −s, in an array of its own. Doubles are summed in place. */
  private static Reals minusDistance(List<Factor> factors, Points t, boolean squared) {
    if (!t.precision().equals(Precision.DOUBLE)) {
      return sum(
              factors.size(),
              j -> {
                Reals offset = t.axis(j).plus(-factors.get(j).u()).times(factors.get(j).a());
                return squared ? offset.square() : offset.abs();
              })
          .negate();
    }
    double[] sum = new double[t.size()];
    for (int j = 0; j < factors.size(); j++) {
      subtractDistance(
          sum, Storage.high(t.axis(j)), factors.get(j).a(), factors.get(j).u(), squared);
    }
    return Precision.DOUBLE.of(sum);
  }

  private static void subtractDistance(
      double[] sum, double[] t, double a, double u, boolean squared) {
    for (int i = 0; i < sum.length; i++) {
      double offset = (t[i] - u) * a;
      sum[i] -= squared ? offset * offset : Math.abs(offset);
    }
  }

  /** The relative error of a sum of short formulas, against the sum of their sizes. */
  static double sumError(int count) {
    return (5 + Math.sqrt(count)) * Axis.EPSILON;
  }

  /** Π_j factor(j), which overflows or underflows only if the result does. */
  static Reals product(int count, IntFunction<Reals> factor) {
    Reals product = factor.apply(0);
    int[] exponents = new int[product.size()];
    for (int j = 1; j < count; j++) {
      if (j % FACTORS_IN_RANGE == 0 && !product.precision().arbitrary()) {
        int[] shifts = new int[exponents.length];
        for (int i = 0; i < shifts.length; i++) {
          shifts[i] = -Math.getExponent(product.at(i));
          exponents[i] -= shifts[i];
        }
        product = product.scalb(shifts);
      }
      product = product.times(factor.apply(j));
    }
    return count > FACTORS_IN_RANGE ? product.scalb(exponents) : product;
  }

  /** Π_j factor(j) for factors that are not negative, may vanish, and are each off by blur(j). */
  static Evaluation vanishingProduct(
      int count, IntFunction<Reals> factor, IntToDoubleFunction blur) {
    Reals f = product(count, factor);
    // The product is convex in a common multiple of the blurs, so a large multiple bounds theirs.
    Reals moved = product(count, j -> factor.apply(j).plus(0x1p20 * blur.applyAsDouble(j)));
    return new Evaluation(f, moved.minus(f).abs().times(0x1p-20));
  }

  /** Σ a_j t_j, for t on [0, 1] wherever it is bounded. */
  static Evaluation linear(List<Factor> factors, Points t) {
    int d = factors.size();
    Reals sum = sum(d, j -> t.axis(j).times(factors.get(j).a()));
    Reals size =
        factors.stream().allMatch(factor -> factor.axis().bounded())
            ? sum
            : sum(d, j -> t.axis(j).abs().times(factors.get(j).a()));
    return new Evaluation(sum, size.times(sumError(d)).plus(blur(factors)));
  }

  /** The sum of the factors' blurs. */
  static double blur(List<Factor> factors) {
    return factors.stream().mapToDouble(Factor::blur).reduce(0, Double::sum);
  }

  /** exp(x), for an x that is off by {@code error}. */
  static Evaluation exp(Reals x, Reals error) {
    Reals f = exp(x);
    return new Evaluation(f, f.times(error));
  }

  private static Reals exp(Reals x) {
    return (x.precision().arbitrary() ? x.max(-VANISHING) : x).exp();
  }
}
