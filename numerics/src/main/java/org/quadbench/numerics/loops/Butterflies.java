package org.quadbench.numerics.loops;

/**
 * The steps of a fast Fourier transform, on rows a and b of complex numbers, with s = cos + i·sin.
 * The length of the rows is a multiple of four.
 */
public class Butterflies {
  static final Twin<Butterflies> TWIN = new Twin<>(Butterflies.class, new Butterflies());

  Butterflies() {}

  /** The fastest loops there are now, for so many pairs of numbers. */
  public static Butterflies forPairs(int count) {
    return TWIN.forWork(10L * count);
  }

  /** (a, b) becomes (a + s b, a − s b). */
  public void split(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    for (int i = 0; i < aRe.length; i++) {
      double re = bRe[i] * cos[i] - bIm[i] * sin[i];
      double im = bIm[i] * cos[i] + bRe[i] * sin[i];
      bRe[i] = aRe[i] - re;
      bIm[i] = aIm[i] - im;
      aRe[i] += re;
      aIm[i] += im;
    }
  }

  /** (a, b) becomes (a + b, (a − b)/s), for |s| = 1. */
  public void join(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    for (int i = 0; i < aRe.length; i++) {
      double re = aRe[i] - bRe[i];
      double im = aIm[i] - bIm[i];
      aRe[i] += bRe[i];
      aIm[i] += bIm[i];
      bRe[i] = re * cos[i] + im * sin[i];
      bIm[i] = im * cos[i] - re * sin[i];
    }
  }
}
