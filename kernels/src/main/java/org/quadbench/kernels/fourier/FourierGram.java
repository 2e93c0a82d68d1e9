package org.quadbench.kernels.fourier;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.primitives.ImmutableDoubleArray;
import java.util.Arrays;
import java.util.Optional;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.numerics.loops.Rows;

/**
 * Φᵀ Γ Φ for the Fourier basis in O(N²). Where each cosine has the γ of its sine, the entries are
 * F(x_i − x_j) with F(t) = γ_1 + 2 Σ_j γ_2j cos 2πjt, plus one product for a last lone cosine. F is
 * tabulated once, as a Taylor polynomial on each of many cells.
 */
final class FourierGram {
  /** Enough terms for few cells, so that a table stays in the cache. */
  private static final int TERMS = 12;

  private static final int MOST_CELLS = 1 << 20;

  private final LoadingCache<ImmutableDoubleArray, double[][]> tables =
      CacheBuilder.newBuilder()
          .softValues()
          .build(CacheLoader.from(gamma -> table(gamma.toArray())));

  /** Empty for a γ that this structure does not cover. */
  Optional<Symmetric> of(double[] gamma, Points points) {
    int n = points.size();
    for (int m = 2; m < gamma.length; m += 2) {
      if (gamma[m] != gamma[m - 1]) {
        return Optional.empty();
      }
    }
    int cells = cells(gamma);
    // The table must cost less than a few products would.
    if (cells > MOST_CELLS || cells > 4096 + 2.0 * n * n) {
      return Optional.empty();
    }
    double[][] table = tables.getUnchecked(ImmutableDoubleArray.copyOf(gamma));
    return Optional.of(Symmetric.ofUpper(() -> upper(gamma, points, table)));
  }

  private static double[][] upper(double[] gamma, Points points, double[][] table) {
    int n = points.size();
    int cells = table.length;
    int last = gamma.length - 1;
    double[] lone =
        last % 2 == 1
            ? new FourierBasis().at(new int[] {last}, points).get(0).toDoubles()
            : new double[n];
    // Each coordinate is a whole number of cells and a part, exactly, so differences lose nothing.
    int[] whole = new int[n];
    double[] part = new double[n];
    for (int i = 0; i < n; i++) {
      double scaled = points.axis(0).at(i) * cells;
      whole[i] = (int) Math.rint(scaled);
      part[i] = scaled - whole[i];
    }
    double[][] upper = Rows.zeros(n, n);
    for (int i = 0; i < n; i++) {
      fill(upper[i], i, whole, part, table);
      Rows.add(upper[i], gamma[last] * lone[i], lone, i, n);
    }
    return upper;
  }

  private static void fill(double[] row, int i, int[] whole, double[] part, double[][] table) {
    int mask = table.length - 1;
    int ownWhole = whole[i];
    double ownPart = part[i];
    for (int j = i; j < row.length; j++) {
      double[] c = table[(whole[j] - ownWhole) & mask];
      double u = part[j] - ownPart;
      double square = u * u;
      double fourth = square * square;
      double high = (c[11] * u + c[10]) * square + (c[9] * u + c[8]);
      double middle = (c[7] * u + c[6]) * square + (c[5] * u + c[4]);
      double low = (c[3] * u + c[2]) * square + c[1] * u;
      row[j] = ((high * fourth + middle) * fourth + low) + c[0];
    }
  }

  /** The power of two at which the remainder, 2 Σ γ_2j (2πj/cells)^12 / 12!, is below ε·Σγ/2. */
  private static int cells(double[] gamma) {
    double sum = gamma[0];
    double moment = 0;
    for (int j = 1; 2 * j < gamma.length; j++) {
      double fourth = (double) j * j * j * j;
      sum += 2 * gamma[2 * j];
      moment += 2 * gamma[2 * j] * fourth * fourth * fourth;
    }
    double least =
        2 * Math.PI * StrictMath.cbrt(Math.sqrt(Math.sqrt(moment / sum / 479_001_600 * 0x1p54)));
    return 2 * Integer.highestOneBit((int) Math.max(2, Math.min(least, MOST_CELLS)));
  }

  private static double[][] table(double[] gamma) {
    int cells = cells(gamma);
    double[] turns = new double[cells];
    Arrays.setAll(turns, cell -> 2.0 * cell / cells);
    Reals.CosSin circle = Precision.DOUBLE.of(turns).cosSinPi();
    int half = cells / 2 + 1;
    double[][] taylor = new double[TERMS][half];
    double[][] wave = new double[2][half];
    // From the highest frequency down, so that small terms come first.
    for (int j = (gamma.length - 1) / 2; j >= 0; j--) {
      for (int cell = 0; cell < half; cell++) {
        wave[0][cell] = circle.cos().at((j * cell) & (cells - 1));
        wave[1][cell] = circle.sin().at((j * cell) & (cells - 1));
      }
      double factor = j == 0 ? gamma[0] : 2 * gamma[2 * j];
      for (int k = 0; k < TERMS; k++) {
        Rows.add(taylor[k], factor, wave[k % 2], 0, half);
        factor *= (k % 2 == 0 ? -2 : 2) * Math.PI * j / cells / (k + 1);
      }
    }
    double[][] table = Rows.zeros(cells, TERMS);
    for (int cell = 0; cell < cells; cell++) {
      for (int k = 0; k < TERMS; k++) {
        table[cell][k] =
            cell < half ? taylor[k][cell] : taylor[k][cells - cell] * (1 - 2 * (k % 2));
      }
    }
    return table;
  }
}
