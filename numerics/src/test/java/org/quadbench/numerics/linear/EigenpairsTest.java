package org.quadbench.numerics.linear;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;

class EigenpairsTest {
  /** The matrix is Q diag(λ) Qᵀ, where λ is spread, graded down to rounding, paired, or equal. */
  @Property(seed = "1", tries = 200)
  void theEigenpairsOfAKnownMatrixAreFound(
      @ForAll @IntRange(min = 1, max = 40) int n,
      @ForAll @IntRange(max = 4) int kind,
      @ForAll @IntRange(max = 3) int turns,
      @ForAll @IntRange(min = -200, max = 200) int exponent) {
    Rng rng = Rng.keyed(n + " " + kind);
    double scale = Math.scalb(1.0, exponent);
    double[] lambda = new double[n];
    Arrays.setAll(
        lambda,
        i ->
            scale
                * switch (kind) {
                  case 0 -> 1 - 2.0 * i / n;
                  case 1 -> Math.scalb(1.0, -3 * i);
                  case 2 -> 1.0 / (1 + (i + 1) / 2);
                  case 3 -> i < 3 ? 1.0 : 0.0;
                  default -> 1.0;
                });
    double[][] q = new double[n][n];
    for (int i = 0; i < n; i++) {
      q[i][i] = 1;
    }
    for (int turn = 0; turn < turns; turn++) {
      double[] x = new double[n];
      Arrays.setAll(x, i -> rng.normal());
      Arrays.stream(q).forEach(Reflection.of(x, 0)::apply);
    }
    double[][] a = new double[n][n];
    for (int m = 0; m < n; m++) {
      for (int i = 0; i < n; i++) {
        Rows.add(a[i], lambda[m] * q[m][i], q[m], 0, n);
      }
    }
    Eigenpairs pairs =
        new Eigenpairs(Arrays.stream(a).map(double[]::clone).toArray(double[][]::new));
    double[][] v = pairs.vectors(n);
    for (int m = 0; m < n; m++) {
      assertEquals(lambda[m], pairs.values()[m], 1e-14 * scale);
      for (int i = 0; i < n; i++) {
        assertEquals(lambda[m] * v[m][i], Rows.dot(a[i], v[m], 0, n), 1e-13 * scale);
        assertEquals(i == m ? 1 : 0, Rows.dot(v[i], v[m], 0, n), 1e-14);
      }
    }
  }
}
