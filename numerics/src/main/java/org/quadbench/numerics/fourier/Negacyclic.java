package org.quadbench.numerics.fourier;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Butterflies;
import org.quadbench.numerics.loops.Rows;

/**
 * The values of a real polynomial at the zeros of x^m + 1, for m a power of two, in doubles.
 *
 * <p>Half the zeros are those of x^(m/2) − i, and the rest are their conjugates. Each stage splits
 * a remainder modulo x^2h − s² into those modulo x^h − s and x^h + s. The coefficients lie in a
 * square table and a stage combines whole rows, in vector instructions; half-way the table is
 * transposed. It belongs to one thread.
 */
final class Negacyclic {
  /** Complex numbers in rows. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Rectangle(double[][] re, double[][] im) {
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

  // Room to work in: the table before and after it is transposed, and a row of one s.
  private final Rectangle first;
  private final Rectangle second;
  private final double[][] constant;

  /** The values of a sum of products. */
  private final Rectangle sum;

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
    cos = roots.cos().slice(0, height).toDoubles();
    sin = roots.sin().slice(0, height).toDoubles();
    sum = new Rectangle(width, height);
    first = new Rectangle(height, width);
    second = new Rectangle(width, height);
    constant = Rows.zeros(2, width);
    later = new Rectangle(width, height);
    for (int t = 1; t < width; t++) {
      int level = Integer.highestOneBit(t);
      for (int row = 0; row < height; row++) {
        later.re[t][row] = roots.cos().at((height + row) * level + t - level);
        later.im[t][row] = roots.sin().at((height + row) * level + t - level);
      }
    }
  }

  /** The map from the p_j to the coefficients of Σ p_j(1/x)·k_j(x) modulo x^m + 1. */
  Function<List<double[]>, double[]> correlationWith(List<double[]> k) {
    List<Rectangle> values = k.stream().map(this::scaledValues).toList();
    return p -> {
      for (int row = 0; row < width; row++) {
        Arrays.fill(sum.re[row], 0);
        Arrays.fill(sum.im[row], 0);
      }
      for (int j = 0; j < values.size(); j++) {
        evaluate(p.get(j));
        Rectangle by = values.get(j);
        for (int row = 0; row < width; row++) {
          addProducts(sum.re[row], second.re[row], by.re[row], 1, second.im[row], by.im[row]);
          addProducts(sum.im[row], second.re[row], by.im[row], -1, second.im[row], by.re[row]);
        }
      }
      return interpolate();
    };
  }

  /** The values over m/2, the factor that the way back leaves. */
  private Rectangle scaledValues(double[] k) {
    evaluate(k);
    for (int row = 0; row < width; row++) {
      Rows.scale(second.re[row], 1.0 / (height * width), 0, height);
      Rows.scale(second.im[row], 1.0 / (height * width), 0, height);
    }
    return new Rectangle(Rows.copy(second.re), Rows.copy(second.im));
  }

  /** Leaves the values of the polynomial with these m coefficients in the second table. */
  private void evaluate(double[] x) {
    for (int row = 0; row < height; row++) {
      System.arraycopy(x, row * width, first.re[row], 0, width);
      System.arraycopy(x, (height + row) * width, first.im[row], 0, width);
    }
    split(first, false, 1, 0, height / 2);
    Rows.transpose(first.re, second.re);
    Rows.transpose(first.im, second.im);
    split(second, true, 1, 0, width / 2);
  }

  /** The way back from the sum, but for the factor m/2. */
  private double[] interpolate() {
    join(sum, true, 1, 0, width / 2);
    Rows.transpose(sum.re, first.re);
    Rows.transpose(sum.im, first.im);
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
      double[] c = transposed ? later.re[t] : filled(0, cos[t]);
      double[] s = transposed ? later.im[t] : filled(1, sin[t]);
      Butterflies loops = Butterflies.forPairs(h * c.length);
      for (int a = top; a < top + h; a++) {
        loops.split(z.re[a], z.im[a], z.re[a + h], z.im[a + h], c, s);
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
      double[] c = transposed ? later.re[t] : filled(0, cos[t]);
      double[] s = transposed ? later.im[t] : filled(1, sin[t]);
      Butterflies loops = Butterflies.forPairs(h * c.length);
      for (int a = top; a < top + h; a++) {
        loops.join(z.re[a], z.im[a], z.re[a + h], z.im[a + h], c, s);
      }
    }
  }

  private double[] filled(int part, double value) {
    Arrays.fill(constant[part], value);
    return constant[part];
  }

  /** y += a·b ± c·d. */
  private static void addProducts(
      double[] y, double[] a, double[] b, double sign, double[] c, double[] d) {
    for (int i = 0; i < y.length; i++) {
      y[i] += a[i] * b[i] + sign * c[i] * d[i];
    }
  }
}
