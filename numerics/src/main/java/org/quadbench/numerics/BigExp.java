package org.quadbench.numerics;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.loops.Digits;
import org.quadbench.numerics.loops.Rows;

/**
 * exp of an array of arbitrary precision, in fixed point. With x = k log 2 + a/2¹¹ + b/2²² + r,
 *
 * <pre>exp x = 2^k · exp(a/2¹¹) · exp(b/2²²) · Σ r^j/j!,</pre>
 *
 * where the middle two come from tables. Since |r| ≤ 1/2R, each term needs a digit fewer.
 */
final class BigExp {
  /** An array of fewer elements is not worth the tables. */
  private static final int FEW = 8;

  /** Up to 2⁴⁰, k has two digits, and a double finds it. */
  private static final int REACH = 40;

  private static final int HALF_TABLE = 1 << 10;
  private static final Memo<Integer, BigExp> BY_DIGITS = new Memo<>(BigExp::new);

  /** One plane before the point, and the others after it. */
  private final int count;

  private final double[] minusLogTwo;
  private final double[][] coarse;
  private final double[][] fine;
  private final double[][] reciprocalFactorials;

  private BigExp(int digits) {
    count = digits + 2;
    Precision wide = new Precision((count + 1) * Digits.BITS);
    minusLogTwo = Numeral.of(wide.real(2).log().negate(), count + 2).digits();
    coarse = table(wide, 0x1p-11);
    fine = table(wide, 0x1p-22);
    Real[] terms = new Real[count];
    terms[0] = wide.real(1);
    for (int j = 1; j < count; j++) {
      terms[j] = terms[j - 1].dividedBy(j);
    }
    reciprocalFactorials = fixed(wide.of(terms), 0, count);
  }

  /** exp(j·step) for j from −2¹⁰ to 2¹⁰. */
  private double[][] table(Precision wide, double step) {
    Reals powers = wide.of(wide.real(-HALF_TABLE * step).exp());
    while (powers.size() <= 2 * HALF_TABLE) {
      Reals next = powers.slice(0, Math.min(powers.size(), 2 * HALF_TABLE + 1 - powers.size()));
      powers = Reals.concat(List.of(powers, next.times(wide.real(powers.size() * step).exp())));
    }
    return fixed(powers, 0, count);
  }

  private static double[][] fixed(Reals x, long exponent, int count) {
    return FixedPoint.padded((BigReals) x, exponent, count);
  }

  static Reals of(BigReals x) {
    Precision precision = x.precision();
    if (x.size() < FEW || IntStream.range(0, x.size()).anyMatch(i -> x.magnitude(i) > REACH)) {
      return BigReals.of(precision, x.size(), i -> x.get(i).exp());
    }
    return BY_DIGITS.at(BigReals.digits(precision)).inReach(x);
  }

  private Reals inReach(BigReals x) {
    int n = x.size();
    // x − k log 2, with k in two digits, and so with one more plane before the point.
    double[][] k = Rows.zeros(2, n);
    for (int i = 0; i < n; i++) {
      k[1][i] = Math.rint(x.at(i) / StrictMath.log(2));
    }
    long[] exponents = new long[n];
    double[][] twos = {new double[n]};
    for (int i = 0; i < n; i++) {
      exponents[i] = Math.floorDiv((long) k[1][i], Digits.BITS) + 1;
      twos[0][i] = 1 << Math.floorMod((long) k[1][i], Digits.BITS);
    }
    Digits.carry(k, 0, n);
    double[][] reduced = fixed(x, 1, count + 1);
    Digits.addMultiple(reduced, 0, minusLogTwo, k, n);
    Digits.carry(reduced, 0, n);

    int[] a = new int[n];
    int[] b = new int[n];
    for (int i = 0; i < n; i++) {
      int digit = (int) reduced[2][i];
      a[i] = ((digit + HALF_TABLE) >> 11) + HALF_TABLE;
      b[i] = (digit + HALF_TABLE) & (2 * HALF_TABLE - 1);
    }
    double[][] result = series(Arrays.copyOfRange(reduced, 3, reduced.length));
    result = product(result, Rows.select(coarse, a));
    result = product(result, Rows.select(fine, b));
    double[][] scaled = Rows.zeros(count + 1, n);
    Digits.addProducts(scaled, 1, twos, result);
    return BigReals.normalised(x.precision(), scaled, exponents);
  }

  /** Horner's rule, from the planes of r·R². */
  private double[][] series(double[][] r) {
    double[][] sum = {new double[r[0].length]};
    for (int j = count - 2; j >= 0; j--) {
      double[][] next = new double[count - j][];
      for (int p = 0; p < next.length; p++) {
        next[p] = new double[r[0].length];
        Arrays.fill(next[p], reciprocalFactorials[p][j]);
      }
      Digits.addProducts(next, 2, sum, r);
      Digits.carry(next, 0, r[0].length);
      sum = next;
    }
    return sum;
  }

  private double[][] product(double[][] x, double[][] y) {
    double[][] product = Rows.zeros(count, x[0].length);
    Digits.addProducts(product, 0, x, y);
    Digits.carry(product, 0, x[0].length);
    return product;
  }
}
