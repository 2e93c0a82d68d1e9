package org.quadbench.kernels.fourier;

import com.google.common.base.Suppliers;
import com.google.common.primitives.ImmutableDoubleArray;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.numerics.loops.Rows;

/**
 * Φᵀ Γ Φ for the Fourier basis in O(N²). Where each cosine has the γ of its sine, the entries are
 * F(x_i − x_j) with F(t) = γ_1 + 2 Σ_j γ_2j cos 2πjt, plus one product for a last lone cosine. F is
 * even, and tabulated once on [0, ½] as a Taylor polynomial about each of many points.
 */
final class FourierGram {
  /** As many as fill a line of the cache. */
  private static final int TERMS = 8;

  private static final int MOST_CELLS = 1 << 19;

  private static final long BITS_OF_ONE = Double.doubleToLongBits(1);

  private static final Memo<ImmutableDoubleArray, FourierGram> KNOWN =
      Memo.soft(gamma -> new FourierGram(gamma.toArray()));

  private final double[] gamma;
  private final boolean covered;
  private final int cells;
  private final Supplier<double[]> table = Suppliers.memoize(this::table);

  private FourierGram(double[] gamma) {
    this.gamma = gamma;
    boolean equal = true;
    double sum = gamma[0];
    double slope = 0;
    for (int m = 2; m < gamma.length; m += 2) {
      equal &= gamma[m] == gamma[m - 1];
      sum += 2 * gamma[m];
      slope += 2 * Math.PI * m * gamma[m];
    }
    // A steeper F would show that coordinates are rounded to multiples of 2^−64.
    covered = equal && slope <= 0x1p12 * sum;
    cells = cells(gamma);
  }

  /** Empty for a γ that this structure does not cover. */
  static Optional<Symmetric> of(Reals gamma, Points points) {
    FourierGram gram = KNOWN.at(ImmutableDoubleArray.copyOf(gamma.toDoubles()));
    int n = points.size();
    // The table must cost less than a few products would.
    return gram.covered && gram.cells <= Math.min(MOST_CELLS, 4096 + 2.0 * n * n)
        ? Optional.of(Symmetric.ofUpper(() -> gram.upper(points)))
        : Optional.empty();
  }

  private double[][] upper(Points points) {
    int n = points.size();
    int last = gamma.length - 1;
    double[] lone =
        last % 2 == 1
            ? new FourierBasis().at(new int[] {last}, points).get(0).toDoubles()
            : new double[n];
    // In units of 2^−64 a difference is exact, and wraps round the circle by overflowing.
    long[] x = new long[n];
    for (int i = 0; i < n; i++) {
      double place = points.axis(0).at(i);
      x[i] = (long) Math.rint((place - Math.rint(place)) * 0x1p64);
    }
    double[][] upper = new double[n][];
    double[] taylor = table.get();
    for (int i = 0; i < n; i++) {
      upper[i] = row(i, x, taylor, gamma[last] * lone[i], lone);
    }
    return upper;
  }

  private double[] row(int i, long[] x, double[] c, double factor, double[] lone) {
    double[] row = new double[x.length];
    int cellBits = Integer.numberOfTrailingZeros(cells);
    long half = 1L << (63 - cellBits);
    long own = x[i];
    for (int j = i; j < row.length; j++) {
      long difference = x[j] - own;
      long sign = difference >> 63;
      // The distance and half a cell: its leading bits are the nearest centre, and the rest is u +
      // ½.
      long place = (difference ^ sign) - sign + half;
      int at = TERMS * (int) (place >>> (64 - cellBits));
      // Converting the integer would make each entry wait for the one before.
      double u = Double.longBitsToDouble(BITS_OF_ONE | (place << cellBits) >>> 12) - 1.5;
      double square = u * u;
      double high = (c[at + 7] * u + c[at + 6]) * square + (c[at + 5] * u + c[at + 4]);
      double low = (c[at + 3] * u + c[at + 2]) * square + c[at + 1] * u;
      row[j] = (high * (square * square) + low + factor * lone[j]) + c[at];
    }
    return row;
  }

  /** The power of two at which the remainder, 2 Σ γ_2j (πj/cells)^8 / 8!, is below ε·Σγ/2. */
  private static int cells(double[] gamma) {
    double sum = gamma[0];
    double moment = 0;
    for (int j = 1; 2 * j < gamma.length; j++) {
      double fourth = (double) j * j * j * j;
      sum += 2 * gamma[2 * j];
      moment += 2 * gamma[2 * j] * fourth * fourth;
    }
    double least = Math.PI * Math.sqrt(Math.sqrt(Math.sqrt(moment / sum / 40_320 * 0x1p54)));
    return 2 * Integer.highestOneBit((int) Math.max(2, Math.min(least, MOST_CELLS)));
  }

  /** The coefficients at each cell's centre, for a distance from it in cells. */
  private double[] table() {
    double[] turns = new double[cells];
    Arrays.setAll(turns, cell -> 2.0 * cell / cells);
    Reals.CosSin circle = Precision.DOUBLE.of(turns).cosSinPi();
    double[] cos = circle.cos().toDoubles();
    double[] sin = circle.sin().toDoubles();
    int half = cells / 2 + 1;
    double[][] taylor = Rows.zeros(TERMS, half);
    double[][] wave = Rows.zeros(2, half);
    // From the highest frequency down, so that small terms come first.
    for (int j = (gamma.length - 1) / 2; j >= 0; j--) {
      everyStep(wave[0], cos, j);
      everyStep(wave[1], sin, j);
      double factor = j == 0 ? gamma[0] : 2 * gamma[2 * j];
      for (int k = 0; k < TERMS; k++) {
        Rows.add(taylor[k], factor, wave[k % 2], 0, half);
        factor *= (k % 2 == 0 ? -2 : 2) * Math.PI * j / cells / (k + 1);
      }
    }
    double[] coefficients = new double[TERMS * half];
    for (int k = 0; k < TERMS; k++) {

      for (int cell = 0; cell < half; cell++) {
        coefficients[TERMS * cell + k] = taylor[k][cell];
      }
    }
    return coefficients;
  }

  private static void everyStep(double[] wave, double[] circle, int step) {
    for (int cell = 0; cell < wave.length; cell++) {
      wave[cell] = circle[(step * cell) & (circle.length - 1)];
    }
  }
}
