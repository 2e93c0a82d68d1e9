package org.quadbench.numerics.loops;

/** What {@link DoubleDoubleRows} hands to vector instructions, in the way of {@link RowSteps}. */
interface DoubleDoubleSteps {
  Twin<DoubleDoubleSteps> TWIN = new Twin<>(DoubleDoubleSteps.class, new DoubleDoubleSteps() {});

  default int add(
      double[] y,
      double[] yLow,
      double a,
      double aLow,
      double[] x,
      double[] xLow,
      int from,
      int to) {
    return from;
  }

  /** Takes the terms in fours: {@code sums} holds four high parts, and then their low parts. */
  default int dot(
      double[] x, double[] xLow, double[] y, double[] yLow, int from, int to, double[] sums) {
    return from;
  }
}
