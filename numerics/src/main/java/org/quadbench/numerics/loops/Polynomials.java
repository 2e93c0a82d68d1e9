package org.quadbench.numerics.loops;

/**
 * One polynomial at many complex points, from its coefficients or from its zeros. A complex array
 * is two rows: the real parts and the imaginary parts.
 */
public final class Polynomials {
  private Polynomials() {}

  /** Σ c_m z^m at each z, by Horner's rule R_m = c_m + z R_{m+1}. */
  public static double[][] at(double[][] c, double[][] z) {
    double[][] values = Rows.zeros(2, z[0].length);
    steps(c[0], z).horner(c, z, values);
    return values;
  }

  /** The same, with Σ |R_m + e_m|² as a third row. */
  public static double[][] withSquares(double[][] c, double[][] e, double[][] z) {
    double[][] values = Rows.zeros(3, z[0].length);
    steps(c[0], z).hornerWithSquares(c, e, z, values);
    return values;
  }

  /**
   * Π 2 Im(z·conj h_j) at each z, over the j in this order. On the unit circle each factor is twice
   * the sine of the angle from h_j to z.
   *
   * @param own whether the z are the h, so that each leaves out its own factor
   */
  public static double[] ofSines(double[][] h, int[] order, double[][] z, boolean own) {
    double[] products = new double[z[0].length];
    steps(h[0], z).sines(h, order, z, own, products);
    return products;
  }

  /** Each value is multiplied by its z, and c is added. */
  public static void hornerStep(
      double[] re, double[] im, double[] zRe, double[] zIm, double cRe, double cIm) {
    for (int i = 0; i < re.length; i++) {
      double a = re[i];
      double b = im[i];
      double c = zRe[i];
      double d = zIm[i];
      re[i] = a * c - b * d + cRe;
      im[i] = a * d + b * c + cIm;
    }
  }

  private static PolynomialSteps steps(double[] terms, double[][] z) {
    return PolynomialSteps.TWIN.forWork(4L * terms.length * z[0].length);
  }
}
