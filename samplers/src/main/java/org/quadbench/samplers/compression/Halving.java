package org.quadbench.samplers.compression;

import java.util.Arrays;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;
import org.quadbench.vocabulary.SquareRoot;

/**
 * One round of kernel thinning's split, which parts each pair (x, x′) between two halves L and R.
 * With k_rt the square-root kernel and f = k_rt(x,·) − k_rt(x′,·), x′ joins L with probability (1 −
 * α/a)/2. Here α = Σ_R f − Σ_L f, and the threshold a grows with the variance σ² of the imbalance.
 *
 * <p>L grows downward from the middle of one array and R upward, so that one row of the kernel
 * covers both. The same rows give the sums of k over each half.
 */
final class Halving {
  private final KernelValues kernel;
  private final boolean squared;
  private final int middle;
  private final int[] positions;
  private final double[][] points;
  private final double[] ones;
  private final double[] overLeft;
  private final double[] overRight;

  /**
   * Halves the points at the positions in a list.
   *
   * @param factor 2 log(2nm / 2^j δ), in round j of m on n points
   */
  Halving(KernelValues kernel, double[][] axes, int[] list, double factor, Rng rng) {
    this.kernel = kernel;
    squared = kernel instanceof SquareRoot root && root.rootIsSquare();
    middle = list.length / 2;
    positions = new int[list.length];
    Arrays.setAll(positions, p -> list[p < middle ? 2 * (middle - 1 - p) : 2 * (p - middle) + 1]);
    points = Rows.select(axes, positions);
    ones = Rows.filled(list.length, 1);
    overLeft = new double[list.length];
    overRight = new double[list.length];
    split(factor, rng);
  }

  private void split(double factor, Rng rng) {
    double[] ofX = new double[positions.length];
    double[] ofOther = new double[positions.length];
    double variance = 0;
    for (int low = middle - 1, high = middle; low >= 0; low--, high++) {
      double alpha = imbalance(low, low, high, ofX) - imbalance(high, low, high, ofOther);
      double b2 = Math.max(0, root(ofX[low]) - 2 * root(ofX[high]) + root(ofOther[high]));
      double a = Math.max(Math.sqrt(b2 * variance * factor), b2);
      // With a = 0 the two points are one to the kernel, and either way is as good.
      boolean exchanged = a > 0 && rng.uniform() < (1 - alpha / a) / 2;
      variance += a > 0 ? b2 * Math.max(0, 1 + (b2 - 2 * a) * variance / (a * a)) : 0;
      Rows.add(overLeft, 1, exchanged ? ofOther : ofX, low, high + 1);
      Rows.add(overRight, 1, exchanged ? ofX : ofOther, low, high + 1);
      if (exchanged) {
        exchange(low, high);
      }
    }
  }

  /** Σ_R − Σ_L of k_rt at point p, over the points between low and high. It fills the row of k. */
  private double imbalance(int p, int low, int high, double[] row) {
    kernel.row(KernelRows.point(points, p), points, low, high + 1, row);
    overLeft[p] = Rows.dot(row, ones, low + 1, middle);
    overRight[p] = Rows.dot(row, ones, middle, high);
    return squared
        ? Rows.dot(row, row, middle, high) - Rows.dot(row, row, low + 1, middle)
        : overRight[p] - overLeft[p];
  }

  private double root(double k) {
    return squared ? k * k : k;
  }

  private void exchange(int p, int q) {
    int position = positions[p];
    positions[p] = positions[q];
    positions[q] = position;
    Rows.swapColumns(new double[][] {overLeft, overRight}, p, q);
    Rows.swapColumns(points, p, q);
  }

  /** The positions in L, in the order of the list. */
  int[] left() {
    int[] left = new int[middle];
    Arrays.setAll(left, i -> positions[middle - 1 - i]);
    return left;
  }

  /** The positions in R, in the order of the list. */
  int[] right() {
    return Arrays.copyOfRange(positions, middle, positions.length);
  }

  /**
   * Σ k(x, ·) over the x in L, or in both halves, by position. The list must have held them all.
   */
  double[] sums(boolean both) {
    double[] sums = new double[positions.length];
    for (int p = 0; p < sums.length; p++) {
      sums[positions[p]] = overLeft[p] + (both ? overRight[p] : 0);
    }
    return sums;
  }
}
