package org.quadbench.kernels.fourier;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.kernels.fourier.TrigonometricPolynomial.Samples;

/**
 * The zeros in [0, 1] of a {@link TrigonometricPolynomial} of degree n that has n simple ones. A
 * grid is refined until it shows n changes of sign, so none can be lost; Newton's iteration then
 * stays in those brackets.
 */
public final class CircleZeros {
  private static final int MOST_ROUNDS = 200;
  private static final int MOST_SAMPLES_PER_ZERO = 1024;

  /** After a Newton step of this part of the mean gap, the error is about its square. */
  private static final double LAST_STEP = 1e-6;

  private CircleZeros() {}

  /** In increasing order. */
  public static double[] of(TrigonometricPolynomial wave) {
    int n = wave.degree();
    Samples grid = wave.onGrid(Integer.highestOneBit(6 * n - 1));
    int[] brackets = brackets(grid);
    for (int round = 0; brackets.length != n; round++) {
      if (round == MOST_ROUNDS || grid.x.length / n > MOST_SAMPLES_PER_ZERO) {
        throw new ArithmeticException("two of " + n + " nodes are too close to tell apart");
      }
      grid = refined(grid, wave);
      brackets = brackets(grid);
    }
    return polished(grid, brackets, wave);
  }

  private static int[] brackets(Samples grid) {
    int[] cells = new int[grid.x.length];
    int count = 0;
    for (int i = 0; i < cells.length - 1; i++) {
      cells[count] = i;
      count += changesSign(grid, i);
    }
    return Arrays.copyOf(cells, count);
  }

  /** 1 or 0, without a branch, which the processor could not predict. */
  private static int changesSign(Samples grid, int cell) {
    long left = Double.doubleToRawLongBits(grid.value[cell]);
    return (int) ((left ^ Double.doubleToRawLongBits(grid.value[cell + 1])) >>> 63);
  }

  /**
   * Between zeros f′/f falls, so a cell where it rises without a change of sign hides two. Those
   * cells are halved, or all cells if there is none.
   */
  private static Samples refined(Samples grid, TrigonometricPolynomial wave) {
    int cells = grid.x.length - 1;
    int[] hiding =
        IntStream.range(0, cells)
            .filter(
                i ->
                    grid.slope[i] * grid.value[i + 1] < grid.slope[i + 1] * grid.value[i]
                        && changesSign(grid, i) == 0)
            .toArray();
    int[] halved = hiding.length > 0 ? hiding : IntStream.range(0, cells).toArray();
    double[] middles = new double[halved.length];
    Arrays.setAll(middles, k -> (grid.x[halved[k]] + grid.x[halved[k] + 1]) / 2);
    Samples added = wave.at(middles);
    Samples finer = new Samples(new double[grid.x.length + halved.length]);
    int from = 0;
    for (int k = 0; k < halved.length; k++) {
      copy(grid, from, finer, from + k, halved[k] + 1 - from);
      from = halved[k] + 1;
      copy(added, k, finer, from + k, 1);
    }
    copy(grid, from, finer, from + halved.length, grid.x.length - from);
    return finer;
  }

  private static void copy(Samples source, int from, Samples target, int to, int count) {
    System.arraycopy(source.x, from, target.x, to, count);
    System.arraycopy(source.value, from, target.value, to, count);
    System.arraycopy(source.slope, from, target.slope, to, count);
  }

  private static double[] polished(Samples grid, int[] brackets, TrigonometricPolynomial wave) {
    int n = brackets.length;
    double[] zeros = new double[n];
    double[] low = new double[n];
    double[] high = new double[n];
    int[] open = new int[n];
    for (int k = 0; k < n; k++) {
      low[k] = grid.x[brackets[k]];
      high[k] = grid.x[brackets[k] + 1];
      zeros[k] = cubicZero(grid, brackets[k]);
      open[k] = k;
    }
    // Every round shrinks each bracket; Newton's steps give way to halving if they take long.
    for (int round = 0, count = n; count > 0; round++) {
      double[] x = new double[count];
      for (int i = 0; i < count; i++) {
        x[i] = zeros[open[i]];
      }
      Samples samples = wave.at(x);
      count = 0;
      for (int i = 0; i < x.length; i++) {
        int k = open[i];
        boolean below = samples.value[i] * Math.copySign(1, grid.value[brackets[k]]) > 0;
        (below ? low : high)[k] = x[i];
        double step = samples.value[i] / samples.slope[i];
        boolean newton = round < 20 && x[i] - step >= low[k] && x[i] - step <= high[k];
        zeros[k] = newton ? x[i] - step : (low[k] + high[k]) / 2;
        if (newton ? Math.abs(step) * n > LAST_STEP : high[k] - low[k] > 0x1p-52) {
          open[count++] = k;
        }
      }
    }
    return zeros;
  }

  /**
   * Near the zero of the cubic with the cell's values and slopes: two Newton steps from the
   * chord's.
   */
  private static double cubicZero(Samples grid, int cell) {
    double width = grid.x[cell + 1] - grid.x[cell];
    double c0 = grid.value[cell];
    double c1 = grid.slope[cell] * width;
    double rise = grid.value[cell + 1] - c0;
    double c3 = c1 + grid.slope[cell + 1] * width - 2 * rise;
    double c2 = rise - c1 - c3;
    double t = -c0 / rise;
    for (int step = 0; step < 2; step++) {
      t -= (c0 + t * (c1 + t * (c2 + t * c3))) / (c1 + t * (2 * c2 + t * 3 * c3));
    }
    return grid.x[cell] + width * (t >= 0 && t <= 1 ? t : 0.5);
  }
}
