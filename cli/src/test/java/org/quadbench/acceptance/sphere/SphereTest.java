package org.quadbench.acceptance.sphere;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Scale;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.acceptance.Named;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trials;

/** The sphere against ball arithmetic and theorems, with the samplers and estimators of others. */
class SphereTest {
  private static final Kernel CHORD = Named.kernel("sphere-distance");
  private static final double GOLDEN = (1 + Math.sqrt(5)) / 2;

  private static double wce2(Kernel kernel, Nodes nodes, String estimator) {
    Outcome outcome =
        new Trials(nodes, 0)
            .evaluate(
                kernel,
                Named.estimator(estimator, kernel),
                Target.ONE,
                Named.metric("wce2", kernel));
    assertEquals(Status.OK, outcome.status(), outcome.cause());
    return outcome.value();
  }

  private static Stream<double[]> signed(double[] x) {
    return IntStream.range(0, 8)
        .mapToObj(
            signs ->
                IntStream.range(0, 3)
                    .mapToObj(a -> ((signs >> a) % 2 == 0 ? x[a] : -x[a]) + 0.0)
                    .toList())
        .distinct()
        .map(Doubles::toArray);
  }

  private static Stream<double[]> turned(double x, double y, double z) {
    return Stream.of(new double[] {x, y, z}, new double[] {y, z, x}, new double[] {z, x, y})
        .flatMap(SphereTest::signed);
  }

  private static Stream<double[]> solid(int vertices) {
    Stream<double[]> cube = signed(new double[] {1, 1, 1});
    return switch (vertices) {
      case 4 -> cube.filter(x -> x[0] * x[1] * x[2] > 0);
      case 6 -> turned(1, 0, 0);
      case 8 -> cube;
      case 12 -> turned(0, 1, GOLDEN);
      default -> Stream.concat(cube, turned(0, 1 / GOLDEN, GOLDEN));
    };
  }

  /** As designs are published: three coordinates a row, with no header. */
  @ParameterizedTest
  @CsvSource({
    "4, uniform, 1.08588461942e-01",
    "6, uniform, 5.71909584179e-02",
    "8, uniform, 3.79481957453e-02",
    "12, uniform, 1.96817329407e-02",
    "20, uniform, 9.72688864218e-03",
    "12, okq, 1.93954311683e-02"
  })
  void aFileOfADesignHasTheExactError(int n, String estimator, double exact, @TempDir Path folder)
      throws IOException {
    Path file =
        Files.write(
            folder.resolve("design.txt"),
            solid(n)
                .map(
                    x ->
                        String.format(
                            Locale.ROOT,
                            "%20.12e%20.12e%20.12e",
                            x[0] / Rows.norm(x),
                            x[1] / Rows.norm(x),
                            x[2] / Rows.norm(x)))
                .toList());
    Nodes nodes = Named.sampler("file: {path: '" + file + "'}", CHORD).sets().get(0);
    assertEquals(exact, wce2(CHORD, nodes, estimator), 1e-9 * exact);
  }

  @Test
  void aNodeOffTheSphereIsRefusedWithItsLine(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("off.txt"), "0 0 1\n0.5 0.5 0.5\n");
    String message =
        assertThrows(BadInput.class, () -> Named.sampler("file: {path: '" + file + "'}", CHORD))
            .getMessage();
    assertTrue(message.contains("off.txt:2"), message);
  }

  @ParameterizedTest
  @CsvSource({"uniform, 8.20769039829e-04", "okq, 8.19109181315e-04"})
  void fibonacciPointsHaveTheExactError(String estimator, double exact) {
    Nodes nodes = Named.sampler("fibonacci", CHORD).draw(100, Rng.keyed(""));
    assertEquals(exact, wce2(CHORD, nodes, estimator), 1e-7 * exact);
  }

  @ParameterizedTest
  @CsvSource({
    "iid, 16, 8.33333333333e-02",
    "spherical-ensemble, 16, 2.70659562112e-02",
    "dpp, 16, 3.41602841603e-02",
    "dpp, 100, 2.76705141518e-03"
  })
  void equalWeightsHaveTheExactMean(String sampler, int n, double exact) {
    assertEquals(exact, expected(CHORD, sampler, "uniform", n), 1e-10 * exact);
  }

  @ParameterizedTest
  @CsvSource({
    "1.5, spherical-ensemble, uniform, 16",
    "1.7, spherical-ensemble, uniform, 5",
    "1.5, dpp, uniform, 16",
    "1.2, dpp, uniform, 9",
    "1.5, cvs, okq, 4"
  })
  void drawsAverageToIt(double smoothness, String sampler, String estimator, int n) {
    Kernel kernel = Named.kernel("sphere-distance: {smoothness: " + smoothness + "}");
    Sampler made = Named.sampler(sampler, kernel);
    SummaryStatistics errors = new SummaryStatistics();
    IntStream.range(0, 400)
        .forEach(
            i -> errors.addValue(wce2(kernel, made.draw(n, Rng.keyed("sphere" + i)), estimator)));
    double tolerance = 4 * errors.getStandardDeviation() / 20;
    assertEquals(expected(kernel, sampler, estimator, n), errors.getMean(), tolerance);
    assertTrue(tolerance < errors.getMean() / 8);
  }

  /** With t = cos θ uniform, the second node has the density (8/3)² − k², where k = 8/3 − d. */
  @Test
  void theSecondRandomPivotHasTheLawOfTheResidual() {
    Sampler pivots = Named.sampler("rpcholesky", CHORD);
    SummaryStatistics chords = new SummaryStatistics();
    for (int i = 0; i < 1500; i++) {
      Nodes two = pivots.draw(2, Rng.keyed("pivot" + i));
      chords.addValue(MathArrays.distance(two.point(0), two.point(1)));
    }
    // E d^p = 2^(p+1)/(p+2), and the density is proportional to 16d/3 − d².
    double exact = (16.0 / 3 * 2 - 16.0 / 5) / (16.0 / 3 * 4 / 3 - 2);
    assertEquals(exact, chords.getMean(), 4 * chords.getStandardDeviation() / Math.sqrt(1500));
  }

  /**
   * The squares of the eigenvalues add up to ∬k², which is 16^(s−1)/(2s − 1) for the mean of
   * d^(4s−4).
   */
  @Property(seed = "1", tries = 12)
  void theSpectrumSumsToTheKernel(
      @ForAll @DoubleRange(min = 1.000001, max = 1.999999) @Scale(6) double s,
      @ForAll @IntRange(max = 300) int count) {
    Spectrum spectrum =
        Named.kernel("sphere-distance: {smoothness: " + s + "}").require(Capability.SPECTRUM);
    Precision wide = new Precision(192);
    Reals head = spectrum.first(count + 1, wide);
    Real power = wide.real(4).log().times(s - 1).exp();
    Real trace = head.sum().get(0).plus(spectrum.tail(count + 1, 1, wide));
    assertEquals(0, trace.minus(power.dividedBy(s).scalb(1)).doubleValue(), 1e-50);
    Real squares = head.dot(head).get(0).plus(spectrum.tail(count + 1, 2, wide));
    assertEquals(0, squares.minus(power.pow(2).dividedBy(2 * s - 1)).doubleValue(), 1e-50);
  }

  private static double expected(Kernel kernel, String sampler, String estimator, int n) {
    return Named.metric("wce2", kernel)
        .expected(
            Named.estimator(estimator, kernel), Named.sampler(sampler, kernel).law(), Target.ONE, n)
        .orElseThrow();
  }
}
