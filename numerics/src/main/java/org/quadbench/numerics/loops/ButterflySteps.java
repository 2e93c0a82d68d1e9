package org.quadbench.numerics.loops;

/** What {@link Butterflies} hands to vector instructions; see {@link RowSteps}. */
interface ButterflySteps {
  Twin<ButterflySteps> TWIN = new Twin<>(ButterflySteps.class, new ButterflySteps() {});

  default int split(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    return 0;
  }

  default int join(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    return 0;
  }
}
