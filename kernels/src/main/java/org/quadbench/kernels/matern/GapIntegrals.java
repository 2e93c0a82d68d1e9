package org.quadbench.kernels.matern;

import com.google.common.math.BigIntegerMath;
import com.google.common.primitives.Doubles;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.circuit.Circuit;

/**
 * The three integrals over a gap of length r from which {@link MarkovGap} finds all others. With
 * g_p(t) = e^−t t^p/p! and c(t) = ∫ g_{m−1} up to t, they are c(r), ∫ g_{m−1}² and ∫ c².
 *
 * <p>Their closed forms cancel for small r, so there each is a series of positive terms: ∫ e^−αt Σ
 * a_n tⁿ/n! dt = e^−αr Σ b_n rⁿ/n!, with b_0 = 0 and b_{n+1} = α b_n + a_n.
 */
final class GapIntegrals {
  /** From here on the closed forms lose less than four bits. */
  private static final double FAR = 3;

  private final int m;
  private final Precision precision;
  private final List<Real[]> series;
  private final Circuit near;
  private final Circuit far;

  GapIntegrals(int m, Precision precision) {
    this.m = m;
    this.precision = precision;
    BigInteger central = BigIntegerMath.binomial(2 * m - 2, m - 1);
    series =
        List.of(
            series(1, m, n -> n == m - 1 ? BigInteger.ONE : BigInteger.ZERO),
            series(2, 2 * m - 1, n -> n == 2 * m - 2 ? central : BigInteger.ZERO),
            series(2, 2 * m + 1, this::squaredTail));
    near = new Circuit(precision, in -> new MarkovGap(in, m).fromSeries());
    far = new Circuit(precision, in -> new MarkovGap(in, m).closedForms());
  }

  /** r, e^−r and the three integrals. */
  List<Reals> of(Reals r) {
    double[] plain = r.toDoubles();
    double longest = Doubles.max(plain);
    Reals decay = r.negate().exp();
    Reals clipped = longest > FAR ? r.min(FAR) : r;
    int terms = terms(Math.min(longest, FAR));
    Reals[] sums = new Reals[series.size()];
    Arrays.setAll(sums, k -> clipped.polynomial(Arrays.copyOf(series.get(k), terms)));
    Reals[] found =
        near.run(List.of(clipped, decay, sums[0], sums[1], sums[2])).toArray(Reals[]::new);
    if (longest > FAR) {
      List<Reals> closed = far.run(List.of(r, decay));
      int[] choice = new int[plain.length];
      Arrays.setAll(choice, i -> plain[i] > FAR ? plain.length + i : i);
      Arrays.setAll(found, k -> Reals.concat(List.of(found[k], closed.get(k))).select(choice));
    }
    return List.of(r, decay, found[0], found[1], found[2]);
  }

  /** Term k of each series is at most 4 (2r)^k/k! times the first. */
  private int terms(double r) {
    int k = 0;
    for (double bits = 3; k < 4 * r || bits > -precision.bits(); ) {
      k++;
      bits += StrictMath.log(2 * r / k) / StrictMath.log(2);
    }
    return k;
  }

  /** The b_n/n!, from the first that is not zero. */
  private Real[] series(int alpha, int first, IntFunction<BigInteger> a) {
    Real[] coefficients = new Real[terms(FAR)];
    BigInteger b = BigInteger.ZERO;
    Real factorial = precision.real(BigIntegerMath.factorial(first - 1));
    for (int n = first; n < first + coefficients.length; n++) {
      b = b.shiftLeft(alpha - 1).add(a.apply(n - 1));
      factorial = factorial.times(n);
      coefficients[n - first] = precision.real(b).dividedBy(factorial);
    }
    return coefficients;
  }

  /** a_n of (e^t c(t))² = (Σ_{k≥m} t^k/k!)², for n ≥ 2m. */
  private BigInteger squaredTail(int n) {
    BigInteger sum = BigInteger.ONE.shiftLeft(n);
    for (int k = 0; k < m; k++) {
      sum = sum.subtract(BigIntegerMath.binomial(n, k).shiftLeft(1));
    }
    return sum;
  }
}
