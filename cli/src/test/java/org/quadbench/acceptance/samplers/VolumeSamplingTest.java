package org.quadbench.acceptance.samplers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.quadbench.acceptance.Named.kernel;
import static org.quadbench.acceptance.Sampling.assertMean;
import static org.quadbench.acceptance.Sampling.assertSameLaw;
import static org.quadbench.acceptance.Sampling.draw;
import static org.quadbench.acceptance.Sampling.draws;
import static org.quadbench.acceptance.Sampling.line;
import static org.quadbench.acceptance.Sampling.sum;
import static org.quadbench.acceptance.Sampling.valuesOnly;
import static org.quadbench.acceptance.Sampling.wce2;

import com.opencsv.CSVReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.LUDecomposition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.quadbench.acceptance.Sampling;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

class VolumeSamplingTest {
  static Stream<String[]> smallRows() throws Exception {
    try (var reader =
        new CSVReader(
            new InputStreamReader(
                VolumeSamplingTest.class.getResourceAsStream("/reference/expectations.csv"),
                StandardCharsets.UTF_8))) {
      return reader.readAll().stream()
          .filter(row -> row[1].equals("cvs") && Integer.parseInt(row[4]) <= 6);
    }
  }

  @ParameterizedTest
  @MethodSource("smallRows")
  void sampleMeansMatchTheClosedForm(
      String text, String sampler, String estimator, String target, int n, double expected) {
    Kernel kernel = kernel(text);
    assertMean(expected, draws(sampler, kernel, n, 1000), wce2(kernel, estimator, target));
  }

  @Test
  void orderThreeGivesSixtyFourDistinctNodesAndTheExactMean() {
    Kernel kernel = kernel("periodic-sobolev: {order: 3}");
    List<Nodes> draws = draws("cvs", kernel, 64, 200);
    draws.forEach(nodes -> assertEquals(64, Arrays.stream(line(nodes)).distinct().count()));
    assertMean(1.1631996e-9, draws, wce2(kernel, "okq", "e1"));
  }

  /** The chain's start, from random pivots, is measurably more regular than its end. */
  @ParameterizedTest
  @CsvSource({"'periodic-sobolev: {order: 2}', 8", "'gaussian: {lengthscale: 0.5}', 6"})
  void theChainReachesTheLawOfTheSpectrum(String text, int n) {
    Kernel kernel = kernel(text);
    List<Nodes> exact = draws("cvs", kernel, n, 600);
    List<Nodes> chain = draws("cvs", valuesOnly(kernel).atAnyPrecision(), n, 600);
    assertSameLaw(exact, chain, Sampling::leastGap);
    assertSameLaw(exact, chain, nodes -> Math.abs(sum(nodes)));
    assertSameLaw(exact, chain, nodes -> volume(kernel, nodes));
  }

  @Test
  void aKernelWithASpectrumAndDrawsButNoBasisTakesTheChain() {
    Kernel kernel = kernel("periodic-sobolev: {order: 2}");
    Kernel values = valuesOnly(kernel).atAnyPrecision();
    Kernel withoutBasis =
        values
            .with(Capability.SPECTRUM, kernel.require(Capability.SPECTRUM))
            .with(Capability.BASIS_DRAWS, kernel.require(Capability.BASIS_DRAWS));
    assertArrayEquals(line(draw("cvs", values, 8)), line(draw("cvs", withoutBasis, 8)));
  }

  @Test
  void maternNodesHaveADensityProportionalToTheDeterminant() {
    Kernel kernel = kernel("matern: {smoothness: 2.5}");
    ToDoubleFunction<Nodes> width =
        nodes -> Arrays.stream(line(nodes)).map(x -> Math.abs(x - 0.5)).sum();
    double weighted = 0;
    double total = 0;
    Nodes nodes = draw("sobol: {scramble: true}", Kernel.on(Measure.uniform(3)), 16_384);
    for (int i = 0; i < nodes.size(); i++) {
      Nodes triple = Nodes.onLine(nodes.point(i));
      double volume = volume(kernel, triple);
      weighted += volume * width.applyAsDouble(triple);
      total += volume;
    }
    assertMean(weighted / total, draws("cvs", kernel, 3, 1000), width);
  }

  @Test
  void theChainKeepsItsLawBelowDoublePrecision() {
    Kernel kernel = kernel("periodic-sobolev: {order: 12}");
    assertSameLaw(
        draws("cvs", kernel, 15, 100),
        draws("cvs", valuesOnly(kernel).atAnyPrecision(), 15, 100),
        Sampling::leastGap);
  }

  private static double volume(Kernel kernel, Nodes nodes) {
    Points x = nodes.at(Precision.DOUBLE);
    double[][] gram = new double[x.size()][];
    Arrays.setAll(
        gram, i -> kernel.require(Capability.VALUES).at(x, x.repeated(i, x.size())).toDoubles());
    return new LUDecomposition(new Array2DRowRealMatrix(gram), 0).getDeterminant();
  }
}
