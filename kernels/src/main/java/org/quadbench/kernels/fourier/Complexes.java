package org.quadbench.kernels.fourier;

import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Polynomials;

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

  /** From the rows of {@link Polynomials}. */
  Complexes(double[][] rows) {
    this(rows[0], rows[1]);
  }

  /** Zeros. */
  Complexes(int size) {
    this(new double[size], new double[size]);
  }

  /** exp(iπx). */
  static Complexes halfTurns(Reals x) {
    Reals.CosSin both = x.cosSinPi();
    return new Complexes(Storage.high(both.cos()), Storage.high(both.sin()));
  }

  double[][] rows() {
    return new double[][] {re, im};
  }

  /** The polynomial with these coefficients, at each z. */
  Complexes at(Complexes z) {
    return new Complexes(Polynomials.at(rows(), z.rows()));
  }

  Complexes squares() {
    Complexes squares = new Complexes(re.clone(), im.clone());
    squares.hornerStep(this, 0, 0);
    return squares;
  }

  /** Each is multiplied by its z, and c is added. */
  void hornerStep(Complexes z, double cRe, double cIm) {
    Polynomials.hornerStep(re, im, z.re, z.im, cRe, cIm);
  }

  /** Adds a·re + b·im + c to each sum. */
  void addTo(double[] sums, double a, double b, double c) {
    double[] re = this.re;
    double[] im = this.im;
    for (int i = 0; i < sums.length; i++) {
      sums[i] += a * re[i] + b * im[i] + c;
    }
  }
}
