package org.quadbench.numerics.circuit;

/** The steps of a circuit in doubles: z gets the first {@code size} results. */
final class InPlace {
  private InPlace() {}

  static void sum(double[] z, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = a[i] + b[i];
    }
  }

  static void difference(double[] z, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = a[i] - b[i];
    }
  }

  static void product(double[] z, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = a[i] * b[i];
    }
  }

  static void quotient(double[] z, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = a[i] / b[i];
    }
  }

  static void plusProduct(double[] z, double[] c, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = c[i] + a[i] * b[i];
    }
  }

  static void minusProduct(double[] z, double[] c, double[] a, double[] b, int size) {
    for (int i = 0; i < size; i++) {
      z[i] = c[i] - a[i] * b[i];
    }
  }

  static void read(double[] z, double[] array, int first, int stride, int size) {
    int at = first >= 0 && first < array.length ? first : Math.floorMod(first, array.length);
    if (stride == 1) {
      for (int done = 0; done < size; at = 0) {
        int length = Math.min(size - done, array.length - at);
        System.arraycopy(array, at, z, done, length);
        done += length;
      }
      return;
    }
    for (int i = 0; i < size; i++) {
      z[i] = array[at];
      at = at + stride < array.length ? at + stride : (at + stride) % array.length;
    }
  }
}
