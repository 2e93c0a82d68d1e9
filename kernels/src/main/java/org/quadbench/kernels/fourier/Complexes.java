package org.quadbench.kernels.fourier;

import org.quadbench.numerics.Reals;

/**
 * Complex numbers in doubles, which change in place. Each loop is small enough to be vectorised.
 */
final class Complexes {
  final double[] re;
  final double[] im;

  Complexes(double[] re, double[] im) {
    this.re = re;
    this.im = im;
  }

  /** Zeros. */
  Complexes(int size) {
    this(new double[size], new double[size]);
  }

  /** exp(iπx). */
  static Complexes halfTurns(Reals x) {
    Reals.CosSin both = x.cosSinPi();
    return new Complexes(both.cos().toDoubles(), both.sin().toDoubles());
  }

  Complexes squares() {
    Complexes squares = new Complexes(re.clone(), im.clone());
    squares.hornerStep(this, 0, 0);
    return squares;
  }

  /** Each is multiplied by its z, and c is added. */
  void hornerStep(Complexes z, double cRe, double cIm) {
    double[] re = this.re;
    double[] im = this.im;
    double[] zRe = z.re;
    double[] zIm = z.im;
    for (int i = 0; i < re.length; i++) {
      double a = re[i];
      double b = im[i];
      double c = zRe[i];
      double d = zIm[i];
      re[i] = a * c - b * d + cRe;
      im[i] = a * d + b * c + cIm;
    }
  }

  /** Adds to each sum factor·|this + c|². */
  void addSquares(double[] sums, double factor, double cRe, double cIm) {
    double[] re = this.re;
    double[] im = this.im;
    for (int i = 0; i < sums.length; i++) {
      double a = re[i] + cRe;
      double b = im[i] + cIm;
      sums[i] += factor * (a * a + b * b);
    }
  }

  /** Adds a·re + b·im + c to each sum. */
  void addTo(double[] sums, double a, double b, double c) {
    double[] re = this.re;
    double[] im = this.im;
    for (int i = 0; i < sums.length; i++) {
      sums[i] += a * re[i] + b * im[i] + c;
    }
  }

  /** Multiplies each product by the imaginary part of this times c. */
  void multiplyByImaginary(double[] products, double cRe, double cIm) {
    double[] re = this.re;
    double[] im = this.im;
    for (int i = 0; i < products.length; i++) {
      products[i] *= im[i] * cRe + re[i] * cIm;
    }
  }
}
