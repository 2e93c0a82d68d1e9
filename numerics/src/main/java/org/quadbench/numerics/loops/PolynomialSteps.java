package org.quadbench.numerics.loops;

import java.util.Arrays;

/**
 * A way to do {@link Polynomials}, into rows of zeros. The plain one takes a term at a time, in
 * loops that Java vectorises.
 */
interface PolynomialSteps {
  Twin<PolynomialSteps> TWIN = new Twin<>(PolynomialSteps.class, new PolynomialSteps() {});

  default void horner(double[][] c, double[][] z, double[][] values) {
    for (int m = c[0].length - 1; m >= 0; m--) {
      Polynomials.hornerStep(values[0], values[1], z[0], z[1], c[0][m], c[1][m]);
    }
  }

  default void hornerWithSquares(double[][] c, double[][] e, double[][] z, double[][] values) {
    for (int m = c[0].length - 1; m >= 0; m--) {
      Polynomials.hornerStep(values[0], values[1], z[0], z[1], c[0][m], c[1][m]);
      addSquares(values[2], values[0], values[1], e[0][m], e[1][m]);
    }
  }

  default void sines(double[][] h, int[] order, double[][] z, boolean own, double[] products) {
    Arrays.fill(products, 1);
    for (int j : order) {
      double kept = own ? products[j] : 0;
      multiplyByImaginary(products, z[0], z[1], 2 * h[0][j], -2 * h[1][j]);
      if (own) {
        products[j] = kept;
      }
    }
  }

  private static void addSquares(double[] sums, double[] re, double[] im, double eRe, double eIm) {
    for (int i = 0; i < sums.length; i++) {
      double a = re[i] + eRe;
      double b = im[i] + eIm;
      sums[i] += a * a + b * b;
    }
  }

  private static void multiplyByImaginary(
      double[] products, double[] re, double[] im, double cRe, double cIm) {
    for (int i = 0; i < products.length; i++) {
      products[i] *= im[i] * cRe + re[i] * cIm;
    }
  }
}
