package org.quadbench.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.kernels.Numerical.error;
import static org.quadbench.numerics.Precision.DOUBLE;
import static org.quadbench.numerics.Precision.DOUBLE_DOUBLE;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Spectrum;

/** Each rung meets the contracts' error bounds, judged by a much higher one. */
class PrecisionTest {
  private static final List<Precision> RUNGS = List.of(DOUBLE, DOUBLE_DOUBLE, new Precision(192));
  private static final Precision TOP = new Precision(384);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "periodic-sobolev order=1",
        "periodic-sobolev order=3 weight=0.1",
        "periodic-sobolev order=20",
        "gaussian lengthscale=0.3",
        "gaussian lengthscale=1e9 std=1e-9",
        "gaussian lengthscale=1e-9 std=1e9",
        "matern smoothness=0.5 lengthscale=1e9",
        "matern smoothness=1.5 lengthscale=0.01",
        "matern smoothness=2.5 lengthscale=1.9",
        "matern smoothness=2.5 lengthscale=1000"
      })
  void valuesAndEmbeddings(String text) {
    Kernel kernel = Kernels.of(text);
    KernelValues k = kernel.require(Capability.VALUES);
    Embedding embedding = kernel.require(Capability.EMBEDDING);
    double[][] x = Kernels.draws(kernel, 30, "x");
    double[][] y = Kernels.draws(kernel, 30, "y");
    Reals values = k.at(Points.of(TOP, x), Points.of(TOP, y));
    Reals means = embedding.at(Points.of(TOP, x));
    Real trace = embedding.trace(TOP).orElseThrow();
    Real norm = embedding.squaredNorm(TOP);
    for (Precision rung : RUNGS) {
      Reals rungValues = k.at(Points.of(rung, x), Points.of(rung, y));
      Reals rungMeans = embedding.at(Points.of(rung, x));
      for (int i = 0; i < x.length; i++) {
        assertEquals(0, error(rungValues.get(i), values.get(i), trace, rung), 8);
        assertEquals(0, error(rungMeans.get(i), means.get(i), norm, rung), 8);
      }
      assertEquals(0, error(embedding.squaredNorm(rung), norm, norm, rung), 1);
      assertEquals(0, error(embedding.trace(rung).orElseThrow(), trace, trace, rung), 1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "periodic-sobolev order=1, 600, 1, 0.001 0.123456789 0.5 0.7071 0.999999 1",
    "periodic-sobolev order=1, 100000, 997, 0.001 0.123456789 0.7071 0.999999",
    "gaussian lengthscale=0.5, 2000, 1, 0 0.1 -3 20.3 44 50",
    "gaussian lengthscale=0.01 std=2, 300, 7, 1e-3 1 -5 8",
    "jacobi a=-0.5 b=-0.5, 255, 1, -1 -0.99999 0.3 0.9999999999 1",
    "jacobi a=-0.9 b=0.3, 255, 1, -1 -0.99999 0.3 0.9999999999 1",
    "jacobi a=0.1 b=30, 2000, 1, -1 -0.99999 0.3 0.9999999999 1"
  })
  void bases(String text, int count, int stride, String points) {
    Basis basis = Kernels.of(text).require(Capability.BASIS);
    double[] x = Stream.of(points.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    int[] indices = IntStream.iterate(0, m -> m < count, m -> m + stride).toArray();
    List<Reals> exact = basis.at(indices, Kernels.line(TOP, x));
    for (Precision rung : RUNGS) {
      List<Reals> rows = basis.at(indices, Kernels.line(rung, x));
      for (int i = 0; i < x.length; i++) {
        // Below this, double-doubles lose their low parts to underflow.
        Real largest = TOP.real(rung.arbitrary() ? 0 : 1e-290);
        for (int m = 0; m < indices.length; m++) {
          Real value = exact.get(m).get(i);
          largest = value.abs().compareTo(largest) > 0 ? value.abs() : largest;
          double error = error(rows.get(m).get(i), value, largest, rung) / (indices[m] + 4);
          assertTrue(error <= 1.5, error + " at " + x[i] + ", index " + indices[m] + ", " + rung);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "periodic-sobolev order=1",
        "periodic-sobolev order=2/7 weight=0.3",
        "gaussian lengthscale=0.5/3",
        "gaussian lengthscale=1e-9 std=1e9",
        "gaussian lengthscale=1e4"
      })
  void constants(String text) {
    Kernel kernel = Kernels.of(text);
    Spectrum spectrum = kernel.require(Capability.SPECTRUM);
    Basis basis = kernel.require(Capability.BASIS);
    for (Precision rung : RUNGS) {
      for (int m = 0; m < 16; m++) {
        Real sigma = spectrum.eigenvalue(m, TOP);
        Real tail = spectrum.tail(m, 1 + m % 3, TOP);
        Real one = basis.coefficientsOfOne(16, TOP).get(m);
        assertEquals(0, error(spectrum.first(16, rung).get(m), sigma, sigma, rung), 1);
        assertEquals(0, error(spectrum.tail(m, 1 + m % 3, rung), tail, tail, rung), 1);
        assertEquals(
            0, error(basis.coefficientsOfOne(16, rung).get(m), one, one.plus(1e-280), rung), 1);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"periodic-sobolev order=1", "gaussian lengthscale=0.2", "jacobi a=300"})
  void bitsAtAPointDoNotDependOnTheOtherPoints(String text) {
    Basis basis = Kernels.of(text).require(Capability.BASIS);
    for (Precision rung : RUNGS) {
      List<Reals> alone = basis.first(200, Kernels.line(rung, 0.3));
      List<Reals> together =
          basis.first(200, Kernels.line(rung, text.startsWith("g") ? 1e6 : 1, 0.3));
      for (int m = 0; m < 200; m++) {
        assertEquals(0, alone.get(m).get(0).compareTo(together.get(m).get(1)));
      }
    }
  }

  @Test
  void farOutTheHermiteFunctionsAreZero() {
    Basis basis = Kernels.of("gaussian").require(Capability.BASIS);
    for (Precision rung : RUNGS) {
      for (Reals row : basis.first(100, Kernels.line(rung, -1e3, 1e6, 1e100))) {
        assertArrayEquals(new double[3], row.toDoubles(), 0);
      }
    }
  }
}
