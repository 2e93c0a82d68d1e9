package org.quadbench.numerics.loops;

/**
 * A row of complex numbers in doubles, which changes in place. As coefficients or zeros it is a
 * polynomial, which can be evaluated at many points at once.
 */
public final class Complexes {
  /** The real parts. */
  public final double[] re;

  /** The imaginary parts. */
  public final double[] im;

  /** The arrays are not copied. */
  public Complexes(double[] re, double[] im) {
    this.re = re;
    this.im = im;
  }

  /** Zeros. */
  public Complexes(int size) {
    this(new double[size], new double[size]);
  }

  /** Σ c_m z^m at each z, with these c, by Horner's rule R_m = c_m + z R_{m+1}. */
  public Complexes at(Complexes z) {
    Complexes values = new Complexes(z.re.length);
    for (int m = re.length - 1; m >= 0; m--) {
      values.hornerStep(z, re[m], im[m]);
    }
    return values;
  }

  /** The same, which also sets {@code squares} from 0 to Σ |R_m + e_m|². */
  public Complexes at(Complexes z, Complexes e, double[] squares) {
    Complexes values = new Complexes(z.re.length);
    for (int m = re.length - 1; m >= 0; m--) {
      values.hornerStep(z, re[m], im[m]);
      values.addSquaresTo(squares, e.re[m], e.im[m]);
    }
    return values;
  }

  private void addSquaresTo(double[] sums, double eRe, double eIm) {
    for (int i = 0; i < sums.length; i++) {
      double a = re[i] + eRe;
      double b = im[i] + eIm;
      sums[i] += a * a + b * b;
    }
  }

  /**
   * Π 2 Im(z·conj h_j) at each z, with these h in the given order. On the unit circle each factor
   * is twice the sine of the angle from h_j to z. If z is this row, each leaves out its own factor.
   */
  public double[] sinesAt(Complexes z, int[] order) {
    double[] products = Rows.filled(z.re.length, 1);
    boolean own = equals(z);
    for (int j : order) {
      double kept = own ? products[j] : 0;
      z.multiplyByImaginary(products, 2 * re[j], -2 * im[j]);
      if (own) {
        products[j] = kept;
      }
    }
    return products;
  }

  /** Multiplies each product by the imaginary part of c times its number here. */
  private void multiplyByImaginary(double[] products, double cRe, double cIm) {
    for (int i = 0; i < products.length; i++) {
      products[i] *= im[i] * cRe + re[i] * cIm;
    }
  }

  /** A new row of the squares. */
  public Complexes squares() {
    Complexes squares = new Complexes(re.clone(), im.clone());
    squares.hornerStep(this, 0, 0);
    return squares;
  }

  /** Each is multiplied by its z, and c is added. */
  public void hornerStep(Complexes z, double cRe, double cIm) {
    for (int i = 0; i < re.length; i++) {
      double a = re[i];
      double b = im[i];
      double c = z.re[i];
      double d = z.im[i];
      re[i] = a * c - b * d + cRe;
      im[i] = a * d + b * c + cIm;
    }
  }

  /** Adds (a + ib)·x. */
  public void addMultiple(double a, double b, Complexes x) {
    Rows.add(re, a, x.re, 0, re.length);
    Rows.add(re, -b, x.im, 0, re.length);
    Rows.add(im, a, x.im, 0, re.length);
    Rows.add(im, b, x.re, 0, re.length);
  }

  /** Adds a·re + b·im + c to each sum. */
  public void addTo(double[] sums, double a, double b, double c) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += a * re[i] + b * im[i] + c;
    }
  }
}
