package org.quadbench.kernels.fourier;

import java.util.Arrays;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Complexes;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Nodes;
import org.quadbench.vocabulary.MatrixModel;

/**
 * The projection DPP of the Fourier basis, from the eigenvalues of a Haar unitary matrix: the zeros
 * of the Szegő polynomial of independent Verblunsky coefficients (Killip and Nenciu 2004).
 */
public record CircularEnsemble() implements MatrixModel {
  @Override
  public Nodes draw(int n, Rng rng) {
    double[] x = CircleZeros.of(characteristic(n, rng));
    double shift = n % 2 == 0 ? rotation(x, rng) : 0;
    for (int i = 0; i < n; i++) {
      x[i] = x[i] + shift - Math.floor(x[i] + shift);
    }
    Arrays.sort(x);
    return Nodes.ofAxes(x);
  }

  /** For even n the basis ends on a lone cosine, which tilts the law by 2 sin²(π Σx). */
  private static double rotation(double[] x, Rng rng) {
    double sum = 0;
    for (double node : x) {
      sum += node;
    }
    while (true) {
      double shift = rng.uniform();
      double sine = FastMath.sin(Math.PI * (sum + x.length * shift));
      if (rng.uniform() < sine * sine) {
        return shift;
      }
    }
  }

  /** Szegő's recurrence on the coefficients of the reversed polynomial: ψ_j −= α·conj(ψ_{k−j}). */
  public static TrigonometricPolynomial characteristic(int n, Rng rng) {
    double[] re = new double[n + 1];
    double[] im = new double[n + 1];
    // Starting from η rather than 1 only rotates the coefficients α, whose phases are uniform.
    double angle = 2 * Math.PI * rng.uniform();
    re[0] = FastMath.cos(angle);
    im[0] = FastMath.sin(angle);
    // A point of the disc has a uniform phase and a uniform square; |α_k|² is Beta(1, n − k).
    Complexes disc = new Complexes(n);
    double[] squares = new double[n];
    for (int k = 1; k < n; k += squares[k] < 1 ? 1 : 0) {
      disc.re[k] = 2 * rng.uniform() - 1;
      disc.im[k] = 2 * rng.uniform() - 1;
      squares[k] = disc.re[k] * disc.re[k] + disc.im[k] * disc.im[k];
    }
    double[] roots = new double[n];
    for (int k = 1; k < n; k++) {
      roots[k] = FastMath.log(squares[k]) / (n - k);
    }
    Rows.exp(roots, roots, 1, n);
    for (int k = 1; k < n; k++) {
      double scale = Math.sqrt((1 - roots[k]) / squares[k]);
      reflect(re, im, k, disc.re[k] * scale, disc.im[k] * scale);
    }
    // The last α has modulus 1. With η uniform it may be −1, which makes the wave real.
    reflect(re, im, n, -1, 0);
    return new TrigonometricPolynomial(re, im);
  }

  private static void reflect(double[] re, double[] im, int k, double alphaRe, double alphaIm) {
    for (int j = 0; j <= k / 2; j++) {
      double lowRe = re[j];
      double lowIm = im[j];
      double highRe = re[k - j];
      double highIm = im[k - j];
      re[j] = lowRe - (alphaRe * highRe + alphaIm * highIm);
      im[j] = lowIm - (alphaIm * highRe - alphaRe * highIm);
      re[k - j] = highRe - (alphaRe * lowRe + alphaIm * lowIm);
      im[k - j] = highIm - (alphaIm * lowRe - alphaRe * lowIm);
    }
  }
}
