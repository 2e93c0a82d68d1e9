package org.quadbench.sphere;

import java.util.Arrays;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Complexes;
import org.quadbench.spi.Law;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;

/**
 * The projection DPP of the complex functions v_j = √(C(N−1,j) (1−u)^(N−1−j) u^j) e^(ijφ), j &lt;
 * N, where u = sin²(θ/2) (Alishahi and Zamani 2015).
 *
 * <p>The vector v has the length 1 everywhere. So a uniform proposal is accepted with the squared
 * length of its part that is orthogonal to the nodes so far.
 */
record SphericalEnsemble() implements Sampler {
  static final Law LAW = new Law("spherical ensemble");

  @Override
  public Nodes draw(int n, Rng rng) {
    double[] logBinomials = new double[n];
    for (int j = 1; j < n; j++) {
      logBinomials[j] = logBinomials[j - 1] + FastMath.log((n - j) / (double) j);
    }
    ComplexComplement complement = new ComplexComplement(n);
    double[][] cube = new double[2][n];
    for (int i = 0; i < n; ) {
      double u = rng.uniform();
      double turn = rng.uniform();
      if (complement.shrinksBy(features(logBinomials, u, turn), rng.uniform())) {
        cube[0][i] = u;
        cube[1][i++] = turn;
      }
    }
    return Nodes.of(new Sphere().fromCube(Points.ofAxes(Precision.DOUBLE, cube)));
  }

  /** v at the height u and so many turns of longitude. */
  private static Complexes features(double[] logBinomials, double u, double turn) {
    int n = logBinomials.length;
    double[] logs = new double[n];
    double logU = FastMath.log(u);
    double logRest = FastMath.log1p(-u);
    // Entries below e^−200 add nothing, and would slow the arithmetic by underflowing.
    Arrays.setAll(
        logs, j -> Math.max(-200, (logBinomials[j] + (n - 1 - j) * logRest + j * logU) / 2));
    double[] size = Precision.DOUBLE.of(logs).exp().toDoubles();
    double cos = FastMath.cos(2 * Math.PI * turn);
    double sin = FastMath.sin(2 * Math.PI * turn);
    Complexes v = new Complexes(n);
    double real = 1;
    double imaginary = 0;
    for (int j = 0; j < n; j++) {
      v.re[j] = size[j] * real;
      v.im[j] = size[j] * imaginary;
      double next = real * cos - imaginary * sin;
      imaginary = real * sin + imaginary * cos;
      real = next;
    }
    return v;
  }

  @Override
  public Law law() {
    return LAW;
  }

  @Override
  public Object dependsOn() {
    return Sphere.MEASURE;
  }

  @Override
  public Work work(int n) {
    return new Work(16.0 * n * n + 256.0 * n, (16.0 * n + 500) * n * n);
  }
}
