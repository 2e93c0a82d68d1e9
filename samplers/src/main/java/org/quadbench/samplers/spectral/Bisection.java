package org.quadbench.samplers.spectral;

/** Search in arrays that do not decrease and may hold equal values. */
final class Bisection {
  private Bisection() {}

  /** The first position whose value is at least {@code level}, or else the length. */
  static int firstAtLeast(double[] values, double level) {
    int low = 0;
    int high = values.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (values[middle] < level) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
