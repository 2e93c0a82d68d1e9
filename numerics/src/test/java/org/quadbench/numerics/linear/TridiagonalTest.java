package org.quadbench.numerics.linear;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Rng;

class TridiagonalTest {
  @Property(seed = "1", tries = 100)
  void agreesWithCommonsMath(@ForAll @IntRange(min = 2, max = 40) int n, @ForAll long seed) {
    Rng rng = Rng.keyed("tridiagonal" + seed);
    double[] diagonal = DoubleStream.generate(rng::normal).limit(n).toArray();
    // Some entries are zero or tiny, which splits the matrix.
    double[] beside =
        DoubleStream.generate(
                () -> rng.normal() * (rng.nextInt(5) < 3 ? 1 : 1e-9) * Math.min(1, rng.nextInt(9)))
            .limit(n - 1)
            .toArray();
    double[] expected = new EigenDecomposition(diagonal, beside).getRealEigenvalues();
    Arrays.sort(expected);
    assertArrayEquals(expected, Tridiagonal.eigenvalues(diagonal, beside), 1e-13);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 1", "500, 1", "51, 1e300", "51, 1e-300"})
  void thePathGraphHasCosinesAtAnyScale(int n, double scale) {
    double[] beside = new double[n - 1];
    Arrays.fill(beside, scale);
    double[] expected = new double[n];
    Arrays.setAll(expected, k -> -2 * scale * StrictMath.cos(Math.PI * (k + 1) / (n + 1)));
    assertArrayEquals(expected, Tridiagonal.eigenvalues(new double[n], beside), 2e-14 * scale);
  }

  @Test
  void refusesWhatIsNotAMatrix() {
    assertThrows(
        IllegalArgumentException.class,
        () -> Tridiagonal.eigenvalues(new double[2], new double[2]));
    assertThrows(
        IllegalArgumentException.class,
        () -> Tridiagonal.eigenvalues(new double[2], new double[] {Double.NaN}));
  }
}
