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
  private static final double[] C = Arrays.stream(COS).mapToDouble(Real::doubleValue).toArray();
  private static final double[] S = Arrays.stream(SIN).mapToDouble(Real::doubleValue).toArray();

  /** The sines of 0, 1, …, 4 quarter turns. */
  private static final double[] QUARTERS = {0, 1, 0, -1, 0};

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
    Reals log = t.square().polynomial(TWICE_ATANH).times(t).plus(WIDE.of(k).times(LOG_TWO));
    for (int i = 0; i < k.length; i++) {
      if (!Double.isFinite(rough[i])) {
        Storage.parts(log).hi()[i] = rough[i];
        Storage.parts(log).lo()[i] = 0;
      }
    }
    return log;
  }

  /** The series at r = x − q/2, where |r| ≤ ¼, turned by q quarters. */
  static Reals.CosSin cosSinPi(DoubleDoubleReals x) {
    int n = x.size();
    double[] halves = new double[n];
    double[] cosQuarter = new double[n];
    double[] sinQuarter = new double[n];
    for (int i = 0; i < n; i++) {
      double q = Math.rint(2 * x.at(i));
      halves[i] = q / 2;
      int quarter = (int) ((long) q & 3);
      cosQuarter[i] = QUARTERS[quarter + 1];
      sinQuarter[i] = QUARTERS[quarter];
    }

    Reals r = x.minus(WIDE.of(halves));
    Reals square = r.times(r);
    Reals cos = square.polynomial(COS);
    Reals sin = square.polynomial(SIN).times(r);
    return new Reals.CosSin(cos, sin)
        .turned(new Reals.CosSin(WIDE.of(cosQuarter), WIDE.of(sinQuarter)));
  }

  /** The same in doubles, with nine terms. The series have loops of their own, to be vectorised. */
  static Reals.CosSin cosSinPi(double[] x) {
    double[] cos = new double[x.length];
    double[] sin = new double[x.length];
    for (int i = 0; i < x.length; i++) {
      sin[i] = x[i] - Math.rint(2 * x[i]) / 2;
    }
    evenSeries(C, sin, cos);
    evenSeries(S, sin, sin);
    for (int i = 0; i < x.length; i++) {
      double q = Math.rint(2 * x[i]);
      double c = cos[i];
      double s = sin[i] * (x[i] - q / 2);
      int quarter = (int) (long) q & 3;
      cos[i] = c * QUARTERS[quarter + 1] - s * QUARTERS[quarter];
      sin[i] = s * QUARTERS[quarter + 1] + c * QUARTERS[quarter];
    }
    return new Reals.CosSin(new DoubleReals(cos), new DoubleReals(sin));
  }

  /** Σ a_k r^2k over k ≤ 8, at each r. */
  private static void evenSeries(double[] a, double[] r, double[] sums) {
    double a0 = a[0];
    double a1 = a[1];
    double a2 = a[2];
    double a3 = a[3];
    double a4 = a[4];
    double a5 = a[5];
    double a6 = a[6];
    double a7 = a[7];
    double a8 = a[8];
    for (int i = 0; i < sums.length; i++) {
      double t = r[i] * r[i];
      double high = (((a8 * t + a7) * t + a6) * t + a5) * t + a4;
      sums[i] = (((high * t + a3) * t + a2) * t + a1) * t + a0;
    }
  }
}
