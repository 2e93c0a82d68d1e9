package org.quadbench.numerics.linear;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.quadbench.numerics.Rng;

class NystromTest {
  private static double k(double x, double y) {
    return (1 + x) * (1 + y) * Math.exp(-(x - y) * (x - y));
  }

  private static Nystrom on(double[] x, double[] masses) {
    KernelRows rows =
        (point, axes, from, to, out) -> {
          for (int j = from; j < to; j++) {
            out[j] = k(point[0], axes[0][j]);
          }
        };
    return new Nystrom(
        rows, new double[][] {x}, Arrays.stream(x).map(t -> k(t, t)).toArray(), masses);
  }

  /**
   * The second point is so near the first that its block may bring no third pivot. Copies of a
   * point without mass make the table long enough for several blocks between updates.
   */
  @Test
  void pivotsHaveTheLawOfDrawingOneAtATime() {
    double[] x = Arrays.copyOf(new double[] {0, 0.05, 1, 1.1}, 4000);
    double[] masses = Arrays.copyOf(new double[] {0.4, 0.3, 0.2, 0.1}, 4000);
    double[] expected = new double[64];
    double[][] gram = new double[4][4];
    for (int i = 0; i < 16; i++) {
      gram[i / 4][i % 4] = k(x[i / 4], x[i % 4]);
    }
    enumerate(gram, masses, 0, 3, 1, expected);
    long[] counts = new long[64];
    Rng rng = Rng.keyed("law");
    for (int draw = 0; draw < 4000; draw++) {
      Nystrom nystrom = on(x, masses);
      nystrom.grow(3, 0, rng);
      counts[Arrays.stream(nystrom.pivots()).reduce(0, (code, pivot) -> 4 * code + pivot)]++;
    }
    int[] possible = IntStream.range(0, 64).filter(c -> expected[c] > 0).toArray();
    long[] seen = Arrays.stream(possible).mapToLong(c -> counts[c]).toArray();
    assertEquals(24, possible.length);
    assertEquals(4000, Arrays.stream(seen).sum());
    double p =
        new ChiSquareTest()
            .chiSquareTest(Arrays.stream(possible).mapToDouble(c -> expected[c]).toArray(), seen);
    assertTrue(p > 1e-3, "p = " + p);
  }

  private static void enumerate(
      double[][] r, double[] masses, int code, int left, double chance, double[] chances) {
    if (left == 0) {
      chances[code] = chance;
      return;
    }
    double total = 0;
    for (int i = 0; i < 4; i++) {
      total += masses[i] * r[i][i];
    }
    for (int p = 0; p < 4; p++) {
      if (r[p][p] > 1e-12) {
        double[][] next = new double[4][4];
        for (int i = 0; i < 16; i++) {
          next[i / 4][i % 4] = r[i / 4][i % 4] - r[i / 4][p] * r[p][i % 4] / r[p][p];
        }
        double share = masses[p] * r[p][p] / total;
        enumerate(next, masses, 4 * code + p, left - 1, chance * share, chances);
      }
    }
  }

  @Property(seed = "1", tries = 20)
  void atFullRankTheEigenfunctionsAreOrthogonalAndGiveTheKernel(
      @ForAll @IntRange(min = 1, max = 1300) int size,
      @ForAll @IntRange(min = 1, max = 9) int span) {
    Rng rng = Rng.keyed(size + " " + span);
    double[] x = DoubleStream.generate(() -> span * rng.uniform()).limit(size).toArray();
    double[] masses = DoubleStream.generate(() -> rng.uniform() / size).limit(size).toArray();
    Nystrom nystrom = on(x, masses);
    nystrom.grow(size, 0, rng);
    Eigenpairs pairs = nystrom.eigenpairs();
    double[][] vectors = pairs.vectors(nystrom.rank());
    double[][] psi = nystrom.functions(vectors);
    double[][] extended = nystrom.functions(vectors, new double[][] {x});
    for (int m = 0; m < psi.length; m++) {
      assertArrayEquals(psi[m], extended[m], 1e-5);
      double withFirst = 0;
      for (int j = 0; j < size; j++) {
        withFirst += masses[j] * psi[m][j] * psi[0][j];
      }
      assertEquals(m == 0 ? pairs.values()[0] : 0, withFirst, 1e-12);
    }
    for (int j = 0; j < size; j++) {
      double sum = 0;
      for (double[] function : psi) {
        sum += function[j] * function[size - 1];
      }
      assertEquals(k(x[j], x[size - 1]), sum, 1e-9);
    }
  }
}
