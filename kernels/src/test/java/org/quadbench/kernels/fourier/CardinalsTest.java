package org.quadbench.kernels.fourier;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quadbench.kernels.fourier.Cardinals.Use;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.numerics.linear.Solution;

/** The O(N²) weights against LU in double-double. {@code -Dcardinal.cases=20000} is a study. */
class CardinalsTest {
  private static final Precision WIDE = Precision.DOUBLE_DOUBLE;

  @Test
  void eachWeightIsWithinHalfOfItsEstimate() {
    int cases = Integer.getInteger("cardinal.cases", 150);
    int solved = 0;
    double worst = 0;
    for (int k = 0; k < cases; k++) {
      Rng rng = Rng.keyed("cardinals " + k);
      int n = 1 + rng.nextInt(k % 5 == 0 ? 120 : 24);
      double[] x = nodes(n, k % 4, rng);
      double[] c = new double[n];
      for (int terms = k % 3 == 0 ? n : 1; terms > 0; terms--) {
        c[rng.nextInt(2) == 0 ? 0 : rng.nextInt(n)] = rng.normal();
      }
      Solution fast;
      try {
        fast = Cardinals.of(Precision.DOUBLE.of(x), Use.WEIGHTS).solve(Precision.DOUBLE.of(c));
      } catch (Imprecise e) {
        continue;
      }
      solved++;
      List<Reals> rows = new FourierBasis().first(n, new Points(List.of(WIDE.of(x))));
      Reals exact = new Matrix(rows, WIDE.epsilon()).solve(WIDE.of(c)).values();
      Reals error = exact.minus(fast.values().to(WIDE));
      for (int i = 0; i < n; i++) {
        double[] unit = new double[n];
        unit[i] = 1;
        worst =
            Math.max(
                worst,
                Math.abs(error.at(i)) / fast.uncertainty().along(Precision.DOUBLE.of(unit), 0));
      }
    }
    assertTrue(worst < 0.5, "the worst share of an estimate is " + worst);
    assertTrue(solved > 0.8 * cases);
  }

  /** The DPP; with a node beside another; with nodes on or beside the grid; or independent. */
  private static double[] nodes(int n, int kind, Rng rng) {
    double[] x = new CircularEnsemble().draw(n, rng).at(Precision.DOUBLE).axis(0).toDoubles();
    double step = StrictMath.pow(10, -12 * rng.uniform());
    switch (kind) {
      case 1 -> x[rng.nextInt(n)] = (x[rng.nextInt(n)] + step) % 1;
      case 2 -> Arrays.setAll(x, i -> (i + rng.nextInt(2) * step * rng.uniform()) / (n + 1));
      case 3 -> Arrays.setAll(x, i -> rng.uniform());
      default -> {}
    }
    return x;
  }

  /** cos 8πx vanishes on 8 midpoints. */
  @Test
  void aSingularBasisIsLeftToHigherRungs() {
    Reals x = Precision.DOUBLE.of(IntStream.range(0, 8).mapToDouble(i -> (i + 0.5) / 8).toArray());
    assertThrows(
        Imprecise.class, () -> Cardinals.of(x, Use.WEIGHTS).solve(Precision.DOUBLE.fill(8, 0)));
  }

  @Test
  void onlyTheOtherUseTakesOverTheWork() {
    Reals x = Precision.DOUBLE.of(0.1, 0.1 + 1 / 3.0, 0.1 + 2 / 3.0);
    Cardinals first = Cardinals.of(x, Use.WEIGHTS);
    Cardinals second = Cardinals.of(x, Use.WEIGHTS);
    assertNotSame(first, second);
    assertSame(second, Cardinals.of(x, Use.COMPANION));
    assertEquals(1 / 3.0, second.meanSquare(), 1e-15);
  }
}
