package org.quadbench.numerics.fourier;

import java.util.Arrays;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;

/**
 * The values of a real polynomial at the zeros of x^m + 1, for m a power of two, in doubles.
 *
 * <p>Half the zeros are those of x^(m/2) − i, and the rest are their conjugates. Each stage splits
 * a remainder modulo x^2h − s² into those modulo x^h − s and x^h + s. The coefficients lie in a
 * square table and a stage combines whole rows, which the compiler vectorises; half-way the table
 * is transposed.
 */
final class Negacyclic {
  /** Complex numbers in rows. The values are in an order that only this class knows. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Rectangle(double[][] re, double[][] im) {
    Rectangle(int rows, int columns) {
      this(Rows.zeros(rows, columns), Rows.zeros(rows, columns));
    }
  }

  private final int height;
  private final int width;

  /** s at each node of the tree of splits, with the children of node t at 2t and 2t + 1. */
  private final double[] cos;

  private final double[] sin;

  /** The same for the later stages, with a column for the tree below each row. */
  private final Rectangle later;

  Negacyclic(int m) {
    int count = m / 2;
    height = 1 << (Integer.numberOfTrailingZeros(count) / 2);
    width = count / height;
    double[] halfTurns = new double[count];
    halfTurns[1] = 0.25;
    for (int t = 2; t < count; t++) {
      halfTurns[t] = (halfTurns[t / 2] + t % 2) / 2;
    }
    Reals.CosSin roots = Precision.DOUBLE.of(halfTurns).cosSinPi();
    cos = roots.cos().toDoubles();
    sin = roots.sin().toDoubles();
    later = new Rectangle(width, height);
    for (int t = 1; t < width; t++) {
      int level = Integer.highestOneBit(t);
      for (int row = 0; row < height; row++) {
        later.re[t][row] = cos[(height + row) * level + t - level];
        later.im[t][row] = sin[(height + row) * level + t - level];
      }
    }
  }

  /** The values of the polynomial with these m coefficients. */
  Rectangle values(double[] x) {
    Rectangle first = new Rectangle(new double[height][], new double[height][]);
    for (int row = 0; row < height; row++) {
      first.re[row] = Arrays.copyOfRange(x, row * width, (row + 1) * width);
      first.im[row] = Arrays.copyOfRange(x, (height + row) * width, (height + row + 1) * width);
    }
    split(first, false, 1, 0, height / 2);
    Rectangle second = new Rectangle(transposed(first.re), transposed(first.im));
    split(second, true, 1, 0, width / 2);
    return second;
  }

  /** The coefficients of p(1/x)·k(x) modulo x^m + 1, from the values of p and k. */
  double[] correlation(Rectangle p, Rectangle k) {
    Rectangle second = new Rectangle(width, height);
    double scale = 1.0 / (height * width);
    for (int row = 0; row < width; row++) {
      conjugateProduct(
          second.re[row], second.im[row], p.re[row], p.im[row], k.re[row], k.im[row], scale);
    }
    join(second, true, 1, 0, width / 2);
    Rectangle first = new Rectangle(transposed(second.re), transposed(second.im));
    join(first, false, 1, 0, height / 2);
    double[] x = new double[2 * height * width];
    for (int row = 0; row < height; row++) {
      System.arraycopy(first.re[row], 0, x, row * width, width);
      System.arraycopy(first.im[row], 0, x, (height + row) * width, width);
    }
    return x;
  }

  /** Node t and all below it, on the 2h rows from {@code top}. */
  private void split(Rectangle z, boolean transposed, int t, int top, int h) {
    if (h > 0) {
      double[] c = transposed ? later.re[t] : filled(cos[t]);
      double[] s = transposed ? later.im[t] : filled(sin[t]);
      for (int a = top; a < top + h; a++) {
        splitRows(z.re[a], z.im[a], z.re[a + h], z.im[a + h], c, s);
      }
      split(z, transposed, 2 * t, top, h / 2);
      split(z, transposed, 2 * t + 1, top + h, h / 2);
    }
  }

  /** Undoes {@link #split}, but for a factor 2 at each stage. */
  private void join(Rectangle z, boolean transposed, int t, int top, int h) {
    if (h > 0) {
      join(z, transposed, 2 * t, top, h / 2);
      join(z, transposed, 2 * t + 1, top + h, h / 2);
      double[] c = transposed ? later.re[t] : filled(cos[t]);
      double[] s = transposed ? later.im[t] : filled(sin[t]);
      for (int a = top; a < top + h; a++) {
        joinRows(z.re[a], z.im[a], z.re[a + h], z.im[a + h], c, s);
      }
    }
  }

  private double[] filled(double value) {
    double[] row = new double[width];
    Arrays.fill(row, value);
    return row;
  }

  /** (a, b) becomes (a + s b, a − s b). */
  private static void splitRows(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    for (int i = 0; i < aRe.length; i++) {
      double re = bRe[i] * cos[i] - bIm[i] * sin[i];
      double im = bIm[i] * cos[i] + bRe[i] * sin[i];
      double x = aRe[i];
      double y = aIm[i];
      aRe[i] = x + re;
      aIm[i] = y + im;
      bRe[i] = x - re;
      bIm[i] = y - im;
    }
  }

  /** (a, b) becomes (a + b, (a − b)/s). */
  private static void joinRows(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    for (int i = 0; i < aRe.length; i++) {
      double re = aRe[i] - bRe[i];
      double im = aIm[i] - bIm[i];
      double x = aRe[i] + bRe[i];
      double y = aIm[i] + bIm[i];
      double u = re * cos[i] + im * sin[i];
      double v = im * cos[i] - re * sin[i];
      aRe[i] = x;
      aIm[i] = y;
      bRe[i] = u;
      bIm[i] = v;
    }
  }

  private static void conjugateProduct(
      double[] re,
      double[] im,
      double[] pRe,
      double[] pIm,
      double[] kRe,
      double[] kIm,
      double scale) {
    for (int i = 0; i < re.length; i++) {
      double x = pRe[i] * kRe[i] + pIm[i] * kIm[i];
      double y = pRe[i] * kIm[i] - pIm[i] * kRe[i];
      re[i] = scale * x;
      im[i] = scale * y;
    }
  }

  private static double[][] transposed(double[][] rows) {
    double[][] columns = Rows.zeros(rows[0].length, rows.length);
    for (int r = 0; r < rows.length; r += 4) {
      copyFourRows(rows[r], rows[r + 1], rows[r + 2], rows[r + 3], columns, r);
    }
    return columns;
  }

  private static void copyFourRows(
      double[] a, double[] b, double[] c, double[] d, double[][] columns, int r) {
    for (int j = 0; j < columns.length; j++) {
      double[] column = columns[j];
      column[r + 3] = d[j];
      column[r + 2] = c[j];
      column[r + 1] = b[j];
      column[r] = a[j];
    }
  }
}
