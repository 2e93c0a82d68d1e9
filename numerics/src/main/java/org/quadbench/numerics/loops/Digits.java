package org.quadbench.numerics.loops;

/**
 * Fixed-point numbers in the radix R = 2²², held a plane for each digit: number i is Σ_p
 * planes[p][i]·R^−p. A digit is an integer in a double, of either sign, and at most R/2 in size
 * once it is carried. So {@link #EXACT_TERMS} products of digits add up exactly, in any order, and
 * long arithmetic becomes vector work on doubles.
 */
public final class Digits {
  /** log₂ R. */
  public static final int BITS = 22;

  /** R. */
  public static final double RADIX = 1 << BITS;

  /** So many products of at most 2⁴², and a carry, stay below 2⁵³. */
  public static final int EXACT_TERMS = 2040;

  /** Adding this rounds to a multiple of R. */
  private static final double ROUND = 0x1.8p52 * RADIX;

  private Digits() {}

  /** Brings all digits but the first down to R/2, for the numbers {@code from} ≤ i < {@code to}. */
  public static void carry(double[][] planes, int from, int to) {
    for (int p = planes.length - 1; p > 0; p--) {
      carry(planes[p], planes[p - 1], from, to);
    }
  }

  private static void carry(double[] digits, double[] higher, int from, int to) {
    for (int i = from; i < to; i++) {
      double digit = digits[i];
      double excess = (digit + ROUND) - ROUND;
      higher[i] += excess * (1 / RADIX);
      digits[i] = digit - excess;
    }
  }

  /** z += x·y·R^−offset for each number, without the digits that z has no plane for. */
  public static void addProducts(double[][] z, int offset, double[][] x, double[][] y) {
    int n = z[0].length;
    // So many numbers at a time keep all the planes in the cache.
    int step = Math.max(128, 4096 / z.length);
    for (int from = 0; from < n; from += step) {
      int to = Math.min(n, from + step);
      for (int s = 0; s + offset < z.length; s++) {
        int p = Math.max(0, s - y.length + 1);
        int end = Math.min(s + 1, x.length);
        for (; p < end - 2; p += 3) {
          addThree(z[s + offset], x, p, y, s - p, from, to);
        }
        for (; p < end; p++) {
          addOne(z[s + offset], x[p], y[s - p], from, to);
        }
      }
    }
  }

  private static void addThree(
      double[] z, double[][] x, int p, double[][] y, int q, int from, int to) {
    double[] x0 = x[p];
    double[] x1 = x[p + 1];
    double[] x2 = x[p + 2];
    double[] y0 = y[q];
    double[] y1 = y[q - 1];
    double[] y2 = y[q - 2];
    for (int i = from; i < to; i++) {
      z[i] += x0[i] * y0[i] + x1[i] * y1[i] + x2[i] * y2[i];
    }
  }

  private static void addOne(double[] z, double[] x, double[] y, int from, int to) {
    for (int i = from; i < to; i++) {
      z[i] += x[i] * y[i];
    }
  }

  /** z += a·x·R^−offset for the first {@code to} numbers, with the digits of one number a. */
  public static void addMultiple(double[][] z, int offset, double[] a, double[][] x, int to) {
    double[] factors = new double[x.length];
    for (int s = 0; s + offset < z.length; s++) {
      int first = Math.max(0, s - a.length + 1);
      int end = Math.min(s + 1, x.length);
      for (int p = first; p < end; p++) {
        factors[p] = a[s - p];
      }
      Rows.combine(z[s + offset], factors, x, first, end, 0, to);
    }
  }

  /** Divides number i by R^shifts[i], and drops the digits that leave the planes. */
  public static void shiftDown(double[][] planes, int[] shifts) {
    shift(planes, shifts, true);
  }

  /** Multiplies number i by R^shifts[i]; so many of its leading digits are zero. */
  public static void shiftUp(double[][] planes, int[] shifts) {
    shift(planes, shifts, false);
  }

  /** A barrel shifter: by 1, 2, 4, … planes, for the numbers whose shift has that bit. */
  private static void shift(double[][] planes, int[] shifts, boolean down) {
    int bits = 0;
    for (int shift : shifts) {
      bits |= shift;
    }
    for (; bits != 0; bits &= bits - 1) {
      int bit = Integer.numberOfTrailingZeros(bits);
      double[] moves = new double[shifts.length];
      for (int i = 0; i < moves.length; i++) {
        moves[i] = (shifts[i] >> bit) & 1;
      }
      for (int k = 0; k < planes.length; k++) {
        int p = down ? planes.length - 1 - k : k;
        if (k + (1 << bit) < planes.length) {
          move(planes[p], planes[down ? p - (1 << bit) : p + (1 << bit)], moves);
        } else {
          clear(planes[p], moves);
        }
      }
    }
  }

  private static void move(double[] digits, double[] source, double[] moves) {
    for (int i = 0; i < digits.length; i++) {
      digits[i] += moves[i] * (source[i] - digits[i]);
    }
  }

  private static void clear(double[] digits, double[] moves) {
    for (int i = 0; i < digits.length; i++) {
      digits[i] -= moves[i] * digits[i];
    }
  }

  /** Whether the first {@code to} digits of a plane are zero. */
  public static boolean vanish(double[] digits, int to) {
    for (int i = 0; i < to; i++) {
      if (digits[i] != 0) {
        return false;
      }
    }
    return true;
  }
}
