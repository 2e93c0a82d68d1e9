package org.quadbench.acceptance.qmc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.ByteSource;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.acceptance.Suites;
import org.quadbench.engine.Draws;
import org.quadbench.plan.Series;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Target;

/** The exact values are from rational and ball arithmetic. */
class QmcValuesTest {
  private static String suite(String kernel, String sampler, String estimator, int n) {
    return String.format(
        "kernels: {%s}%nmethods: [{sampler: {%s}, estimator: %s}]%nsizes: %d%n",
        kernel, sampler, estimator, n);
  }

  private static double expected(Series series, int n) {
    return series
        .metric()
        .plugin()
        .expected(series.estimator().plugin(), series.sampler().plugin().law(), Target.ONE, n)
        .orElseThrow();
  }

  private static double[] repetitions(Series series, int n, int count) {
    Draws draws = new Draws(1, series.sampler(), series.kernel().plugin().measure());
    return IntStream.range(0, count)
        .mapToDouble(r -> series.evaluate(draws.trials(draws.nodes(n, r), 0)).value())
        .toArray();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "periodic-sobolev: {order: 1, weight: {polynomial: 2}, dimension: 5} | lattice: {vector: [1, 374, 428, 453, 240]} | uniform | 1021 | 9.40365420363e-04",
        "periodic-sobolev: {order: 1, weight: {polynomial: 2}, dimension: 5} | lattice: {vector: [1, 374, 428, 453, 240]} | okq | 1021 | 9.39481964011e-04",
        "periodic-sobolev: {order: 2, weight: {polynomial: 2}, dimension: 5} | lattice: {vector: [1, 374, 428, 453, 240]} | uniform | 1021 | 3.29098385250e-06",
        "sobolev: {order: 1, dimension: 2} | grid: {} | uniform | 16 | 1.04437934028e-02",
        "sobolev: {order: 2, dimension: 2} | grid: {} | uniform | 16 | 2.44142115116e-05",
        "sobolev: {order: 2, dimension: 2} | lattice: {vector: [1, 8]} | uniform | 13 | 3.35487706047e-03",
        "sobolev: {order: 2, dimension: 2} | lattice: {vector: [1, 8], tent: true} | uniform | 13 | 9.95498501954e-05",
        "sobolev: {order: 2, dimension: 2} | sobol: {interlace: 2} | uniform | 64 | 3.05828004519e-07",
        "sobolev: {order: 2, dimension: 2} | sparse-grid: {} | given | 13 | 4.29454504564e-05",
        "discrepancy: {kind: centred, dimension: 2} | lattice: {vector: [1, 8]} | uniform | 13 | 5.73249166501e-03",
        "discrepancy: {kind: wrap-around, dimension: 2} | lattice: {vector: [1, 8]} | uniform | 13 | 3.75123031017e-03",
        "discrepancy: {kind: mixture, dimension: 2} | lattice: {vector: [1, 8]} | uniform | 13 | 5.51964922058e-03",
        "discrepancy: {kind: star, dimension: 2} | lattice: {vector: [1, 8]} | uniform | 13 | 4.25210757482e-03"
      })
  void valuesAreExact(String kernel, String sampler, String estimator, int n, double exact) {
    assertEquals(exact, Suites.values(suite(kernel, sampler, estimator, n))[0], 1e-6 * exact);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "discrepancy: {dimension: 3} | iid: {} | 16 | 4.26070601852e-02",
        "periodic-sobolev: {order: 1, dimension: 2} | latin: {} | 16 | 7.61086035348e-01",
        "sobolev: {dimension: 2} | lattice: {vector: [1, 8], shift: true} | 13 | 3.09376811425e-03",
        "sobolev: {dimension: 2} | lattice: {vector: [1, 8], shift: true, tent: true} | 13 | 3.09376811425e-03"
      })
  void meansAreExact(String kernel, String sampler, int n, double exact) {
    assertEquals(
        exact,
        expected(Suites.plan(suite(kernel, sampler, "uniform", n)).series().get(0), n),
        1e-10 * exact);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sobolev: {order: [[2, 1]], weight: [[1, 0.1]]}",
        "sobolev: {order: 2, dimension: 2}",
        "periodic-sobolev: {order: [[3, 1]]}",
        "discrepancy: {kind: mixture, dimension: 2}",
        "discrepancy: {kind: star, dimension: 2}"
      })
  void drawsHaveTheirExactMeans(String kernel) {
    for (String sampler :
        List.of("latin: {}", "lattice: {shift: true}", "lattice: {shift: true, tent: true}")) {
      Series series = Suites.plan(suite(kernel, sampler, "uniform", 3)).series().get(0);
      SummaryStatistics values = new SummaryStatistics();
      Arrays.stream(repetitions(series, 3, 1500)).forEach(values::addValue);
      double tolerance =
          4 * values.getStandardDeviation() / Math.sqrt(1500) + 1e-6 * values.getMean();
      assertTrue(tolerance < 0.2 * values.getMean());
      assertEquals(expected(series, 3), values.getMean(), tolerance, sampler);
    }
  }

  @Test
  void aVectorComesFromAPublishedFile() {
    InputFile file =
        new InputFile(
            "z.txt",
            ByteSource.wrap(
                "# lattice\n3 # axes\n64 # points\n1\n27\n15\n".getBytes(StandardCharsets.UTF_8)));
    String suite =
        suite(
            "periodic-sobolev: {order: 1, dimension: 3}",
            "lattice: {vector: {path: z.txt}}",
            "uniform",
            64);
    assertEquals(0.4919523, Suites.values(suite, file)[0], 1e-7);
  }

  /** Built for the weight 1, the lattice had 0.0392 here, and Monte Carlo has 0.0186. */
  @Test
  void aLatticeIsBuiltForTheWeightsOfItsKernel() {
    String kernel = "periodic-sobolev: {order: 1, dimension: 8, weight: 0.05}";
    assertEquals(0.0036, Suites.values(suite(kernel, "lattice: {}", "uniform", 128))[0], 1e-4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kernels: {gaussian: {dimension: 16}} | genz-gaussian: {a: 0.2}",
        "measures: {normal: {dimension: 16}} | keister: {}"
      })
  void aShiftedLatticeBeatsMonteCarloInSixteenDimensions(String setting, String integrand) {
    List<Series> series =
        Suites.plan(
                setting
                    + "\nmethods: [{sampler: [iid, {lattice: {shift: true}}], estimator: uniform}]\nsizes: 1024"
                    + "\nmetrics: {squared-error: {integrand: {"
                    + integrand
                    + "}}}")
            .series();
    double lattice = Arrays.stream(repetitions(series.get(1), 1024, 20)).average().orElseThrow();
    assertTrue(
        lattice < 0.7 * expected(series.get(0), 1024),
        "ratio " + lattice / expected(series.get(0), 1024));
  }

  /** Kernels with a closed form for the mean over shifts are held to Monte Carlo's exactly. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "periodic-sobolev: {order: 1, weight: [1, 0.05, {polynomial: 2}], ",
        "periodic-sobolev: {order: 3, weight: {geometric: 0.8}, ",
        "sobolev: {order: [1, 2], ",
        "discrepancy: {kind: [centred, wrap-around, mixture, star], "
      })
  void theShiftedLatticeIsNeverWorseThanMonteCarlo(String kernel) {
    String methods = "\nmethods: [{sampler: [iid, {lattice: {shift: true}}], estimator: uniform}]";
    List<Series> series =
        Suites.plan(
                "kernels: {"
                    + kernel
                    + "dimension: [2, 8, 20, 100]}}\nsizes: [64, 251, 4096]"
                    + methods)
            .series();
    for (int i = 0; i < series.size(); i += 2) {
      for (int n : series.get(i).repetitions().keySet()) {
        double ratio = expected(series.get(i + 1), n) / expected(series.get(i), n);
        assertTrue(
            ratio > 0 && ratio < 1 + 1e-6, series.get(i).name() + ", N = " + n + ": " + ratio);
      }
    }
  }

  /** The others within four standard errors. {@code -Dqmc.sizes=[64,4096]} tries more. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "matern: {smoothness: 0.5, lengthscale: [0.3, 3], ",
        "gaussian: {lengthscale: [1, 5], "
      })
  void norIsItUnderKernelsWithoutAClosedForm(String kernel) {
    String methods = "\nmethods: [{sampler: [iid, {lattice: {shift: true}}], estimator: uniform}]";
    String sizes = "\nsizes: " + System.getProperty("qmc.sizes", "64");
    List<Series> series =
        Suites.plan("kernels: {" + kernel + "dimension: [2, 20, 100]}}" + sizes + methods).series();
    for (int i = 0; i < series.size(); i += 2) {
      for (int n : series.get(i).repetitions().keySet()) {
        SummaryStatistics values = new SummaryStatistics();
        Arrays.stream(repetitions(series.get(i + 1), n, 8)).forEach(values::addValue);
        double low = values.getMean() - 4 * values.getStandardDeviation() / Math.sqrt(8);
        double monteCarlo = expected(series.get(i), n);
        assertTrue(
            low < (1 + 1e-6) * monteCarlo && values.getMean() < 1.2 * monteCarlo,
            series.get(i).name() + ", N = " + n + ": " + values.getMean() / monteCarlo);
      }
    }
  }
}
