package org.quadbench.kernels.fourier;

import java.util.Arrays;
import org.apache.commons.math3.transform.DftNormalization;
import org.apache.commons.math3.transform.FastFourierTransformer;
import org.apache.commons.math3.transform.TransformType;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.loops.Complexes;

/** The real function f(x) = Σ c_j exp(2πi(j − n/2)x) over j = 0..n, where c_{n−j} = conj(c_j). */
public final class TrigonometricPolynomial {
  /** Horner's rule takes this many points at a time, which stay in the first-level cache. */
  private static final int BLOCK = 512;

  private final double[] re;
  private final double[] im;

  /** The coefficients from the middle up, as they count in f and in f′. */
  private final Complexes ofValue;

  private final Complexes ofSlope;

  /** f and f′ at the points x. */
  public static final class Samples {
    final double[] x;
    public final double[] value;
    final double[] slope;

    Samples(double[] x) {
      this.x = x;
      value = new double[x.length];
      slope = new double[x.length];
    }
  }

  public TrigonometricPolynomial(double[] re, double[] im) {
    this.re = re;
    this.im = im;
    int n = re.length - 1;
    ofValue = new Complexes(n / 2 + 1);
    ofSlope = new Complexes(n / 2 + 1);
    for (int m = 0, j = n - n / 2; j <= n; m++, j++) {
      double twice = 2 * j == n ? 1 : 2;
      double rate = 2 * Math.PI * (2 * j - n);
      ofValue.re[m] = twice * re[j];
      ofValue.im[m] = twice * im[j];
      ofSlope.re[m] = -rate * im[j];
      ofSlope.im[m] = rate * re[j];
    }
  }

  int degree() {
    return re.length - 1;
  }

  /**
   * At 0, 1/cells, …, 1, from one transform of f + i·f′/πn. {@code cells} > n is a power of two.
   */
  Samples onGrid(int cells) {
    int n = degree();
    double[][] data = new double[2][cells];
    for (int j = 0; j <= n; j++) {
      int frequency = (n / 2 - j) & (cells - 1);
      data[0][frequency] = re[j] * 2 * (n - j) / n;
      data[1][frequency] = im[j] * 2 * (n - j) / n;
    }
    FastFourierTransformer.transformInPlace(data, DftNormalization.STANDARD, TransformType.FORWARD);
    // For odd n the frequencies are half a step below those of the transform.
    double stepCos = FastMath.cos(Math.PI * (n % 2) / cells);
    double stepSin = FastMath.sin(Math.PI * (n % 2) / cells);
    double cos = 1;
    double sin = 0;
    double width = 1.0 / cells;
    Samples grid = new Samples(new double[cells + 1]);
    for (int i = 0; i < cells; i++) {
      grid.x[i] = i * width;
      grid.value[i] = data[0][i] * cos + data[1][i] * sin;
      grid.slope[i] = (data[1][i] * cos - data[0][i] * sin) * (Math.PI * n);
      double turned = cos * stepCos - sin * stepSin;
      sin = sin * stepCos + cos * stepSin;
      cos = turned;
    }
    double sign = n % 2 == 0 ? 1 : -1;
    grid.x[cells] = 1;
    grid.value[cells] = sign * grid.value[0];
    grid.slope[cells] = sign * grid.slope[0];
    return grid;
  }

  public Samples at(double[] x) {
    Samples samples = new Samples(x);
    for (int from = 0; from < x.length; from += BLOCK) {
      fill(samples, from, Math.min(x.length, from + BLOCK));
    }
    return samples;
  }

  /** f = 2 Re(h·p(z)), with z = exp(2πix), p from the upper coefficients, and h = √z for odd n. */
  private void fill(Samples samples, int from, int to) {
    int n = degree();
    int size = to - from;
    Complexes h =
        FourierBasis.halfTurns(Precision.DOUBLE.of(Arrays.copyOfRange(samples.x, from, to)));
    Complexes z = h.squares();
    Complexes value = ofValue.at(z);
    Complexes slope = ofSlope.at(z);
    if (n % 2 == 1) {
      value.hornerStep(h, 0, 0);
      slope.hornerStep(h, 0, 0);
    }
    System.arraycopy(value.re, 0, samples.value, from, size);
    System.arraycopy(slope.re, 0, samples.slope, from, size);
  }
}
