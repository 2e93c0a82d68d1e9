package org.quadbench.kernels.fourier;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.kernels.Kernels;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Kernel;

class FourierGramTest {
  @ParameterizedTest
  @CsvSource({"1, 0", "2, 0", "41, 0", "80, 0", "80, 2", "201, 6"})
  void theTableMatchesTheProduct(int count, int decay) {
    Kernel kernel = Kernels.of("periodic-sobolev order=1");
    double[] gamma = new double[count];
    Arrays.setAll(gamma, m -> StrictMath.pow(Math.max(1, FourierBasis.frequency(m)), -decay));
    double[][] x = Kernels.draws(kernel, 120, "table");
    x[0][0] = 0;
    x[1][0] = 1;
    Precision wide = Precision.DOUBLE_DOUBLE;
    Symmetric product =
        new Matrix(new FourierBasis().first(count, Points.of(wide, x)), wide.epsilon())
            .weightedGram(wide.of(gamma));
    Symmetric table =
        new FourierBasis()
            .weightedGram(Precision.DOUBLE.of(gamma), Points.of(Precision.DOUBLE, x))
            .orElseThrow();
    for (int i = 0; i < x.length; i++) {
      assertArrayEquals(
          product.row(i).toDoubles(),
          table.row(i).toDoubles(),
          12 * Precision.DOUBLE.epsilon() * Arrays.stream(gamma).sum());
    }
  }

  @Test
  void aCosineWeighedUnlikeItsSineIsLeftToTheProduct() {
    assertTrue(
        FourierGram.of(Precision.DOUBLE.of(1, 0.5, 0.25), Kernels.line(Precision.DOUBLE, 0.1))
            .isEmpty());
  }
}
