package org.quadbench.numerics;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Logarithm, cosine and sine of doubles and double-doubles, by reduction and Taylor series. */
final class Taylor {
  private static final Precision WIDE = Precision.DOUBLE_DOUBLE;
  private static final Real LOG_TWO = WIDE.real(2).log();
  private static final Real MINUS_PI_SQUARED = WIDE.pi().pow(2).negate();
  private static final Real[] COS = taylor(14, 0, WIDE.real(1), MINUS_PI_SQUARED);
  private static final Real[] SIN = taylor(14, 1, WIDE.pi(), MINUS_PI_SQUARED);
  private static final Real[] TWICE_ATANH =
      IntStream.range(0, 21).mapToObj(k -> WIDE.real(2).dividedBy(2 * k + 1)).toArray(Real[]::new);
  private static final int DOUBLE_TERMS = 9;

  private Taylor() {}

  /** factor·ratio^k / (first + 2k)! for k below {@code count}. */
  private static Real[] taylor(int count, int first, Real factor, Real ratio) {
    Real[] terms = new Real[count];
    terms[0] = factor;
    for (int k = 1; k < count; k++) {
      double top = first + 2.0 * k;
      terms[k] = terms[k - 1].times(ratio).dividedBy(top * (top - 1));
    }
    return terms;
  }

  /** log x = k log 2 + 2 atanh((m − 1)/(m + 1)), for x = 2^k m with 1/√2 ≤ m < √2. */
  static Reals log(DoubleDoubleReals x) {
    int[] down = new int[x.size()];
    double[] k = new double[x.size()];
    double[] rough = new double[x.size()];
    for (int i = 0; i < k.length; i++) {
      rough[i] = StrictMath.log(x.at(i));
      k[i] = Math.rint(rough[i] / LOG_TWO.doubleValue());
      down[i] = (int) -k[i];
    }
    Reals m = x.scalb(down);
    Reals t = m.plus(-1).dividedBy(m.plus(1));
    DoubleDoubleReals log =
        (DoubleDoubleReals)
            t.square().polynomial(TWICE_ATANH).times(t).plus(WIDE.of(k).times(LOG_TWO));
    for (int i = 0; i < k.length; i++) {
      if (!Double.isFinite(rough[i])) {
        log.hi[i] = rough[i];
        log.lo[i] = 0;
      }
    }
    return log;
  }

  /** The series at r = x − q/2, where |r| ≤ ¼, turned by q quarters. */
  static Reals.CosSin cosSinPi(Reals x) {
    int n = x.size();
    double[] high = Storage.high(x);
    double[] halves = new double[n];
    double[] cosQuarter = new double[n];
    double[] sinQuarter = new double[n];
    for (int i = 0; i < n; i++) {
      double q = Math.rint(2 * high[i]);
      halves[i] = q / 2;
      int quarter = (int) ((long) q & 3);
      cosQuarter[i] = (1 - quarter) * (1 - (quarter & 1));
      sinQuarter[i] = (2 - quarter) * (quarter & 1);
    }
    Precision precision = x.precision();
    int terms = precision.equals(WIDE) ? COS.length : DOUBLE_TERMS;
    Reals r = x.minus(precision.of(halves));
    Reals square = r.times(r);
    Reals cos = square.polynomial(Arrays.copyOf(COS, terms));
    Reals sin = square.polynomial(Arrays.copyOf(SIN, terms)).times(r);
    return new Reals.CosSin(cos, sin)
        .turned(new Reals.CosSin(precision.of(cosQuarter), precision.of(sinQuarter)));
  }
}
