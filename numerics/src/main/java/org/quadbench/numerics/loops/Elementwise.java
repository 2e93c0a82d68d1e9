package org.quadbench.numerics.loops;

/**
 * Arithmetic on the first {@code size} elements of rows. The results go to z, which is returned.
 */
public final class Elementwise {
  private Elementwise() {}

  /** a + b. */
  public static double[] sum(double[] z, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = a[i] + b[i];
    }
    return z;
  }

  /** a − b. */
  public static double[] difference(double[] z, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = a[i] - b[i];
    }
    return z;
  }

  /** a·b. */
  public static double[] product(double[] z, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = a[i] * b[i];
    }
    return z;
  }

  /** a/b. */
  public static double[] quotient(double[] z, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = a[i] / b[i];
    }
    return z;
  }

  /** c + a·b. */
  public static double[] plusProduct(double[] z, double[] c, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = c[i] + a[i] * b[i];
    }
    return z;
  }

  /** c − a·b. */
  public static double[] minusProduct(double[] z, double[] c, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = c[i] - a[i] * b[i];
    }
    return z;
  }
}
