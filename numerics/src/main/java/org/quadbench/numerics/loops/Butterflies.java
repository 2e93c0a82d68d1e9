package org.quadbench.numerics.loops;

/**
 * The steps of a fast Fourier transform, on rows a and b of complex numbers, with s = cos + i·sin.
 */
public final class Butterflies {
  private Butterflies() {}

  /** (a, b) becomes (a + s b, a − s b). */
  public static void split(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    int from = ButterflySteps.TWIN.forWork(10L * aRe.length).split(aRe, aIm, bRe, bIm, cos, sin);
    for (int i = from; i < aRe.length; i++) {
      double re = bRe[i] * cos[i] - bIm[i] * sin[i];
      double im = bIm[i] * cos[i] + bRe[i] * sin[i];
      bRe[i] = aRe[i] - re;
      bIm[i] = aIm[i] - im;
      aRe[i] += re;
      aIm[i] += im;
    }
  }

  /** (a, b) becomes (a + b, (a − b)/s), for |s| = 1. */
  public static void join(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    int from = ButterflySteps.TWIN.forWork(10L * aRe.length).join(aRe, aIm, bRe, bIm, cos, sin);
    for (int i = from; i < aRe.length; i++) {
      double re = aRe[i] - bRe[i];
      double im = aIm[i] - bIm[i];
      aRe[i] += bRe[i];
      aIm[i] += bIm[i];
      bRe[i] = re * cos[i] + im * sin[i];
      bIm[i] = im * cos[i] - re * sin[i];
    }
  }
}
