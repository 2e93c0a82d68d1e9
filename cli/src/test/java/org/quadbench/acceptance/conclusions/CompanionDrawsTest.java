package org.quadbench.acceptance.conclusions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.plan.Series;
import org.quadbench.report.Curve;
import org.quadbench.report.Curve.Verdict;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.spi.theory.Companion;
import org.quadbench.statistics.Known;
import org.quadbench.statistics.Nature;
import org.quadbench.statistics.Observation;
import org.quadbench.statistics.Sample;
import org.quadbench.statistics.Verdicts;
import org.quadbench.trial.Trials;

/** Companion draws give the true mean, and so can confirm or refute a theorem. */
class CompanionDrawsTest {
  private static final Nature NATURE = new Nature(true, false, true, false);

  @TempDir Path folder;

  private static Series ez(String kernel) {
    String suite =
        "{sizes: [6], targets: [e1], methods: [{sampler: dpp, estimator: ez}], kernels: [";
    return Run.plan(suite + kernel + "], metrics: [wce2, weight-norm]}").series().get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          periodic-sobolev: {order: 2}               | wce2
          periodic-sobolev: {order: 1, dimension: 2} | wce2
          gaussian: {lengthscale: 0.5}               | wce2
          jacobi: {a: 1, b: -0.5}                    | squared-error: {integrand: basis-sum}
          """)
  void theMeanOfEzIsTheExactOne(String kernel, String metric) {
    String suite =
        """
        repetitions: 1000
        sizes: [4, 7]
        targets: [e2]
        methods: [{sampler: dpp, estimator: ez}]
        """;
    Curve curve =
        Run.of(folder, suite + "kernels: [" + kernel + "]\nmetrics: [" + metric + "]").curve(0);
    assertEquals(Verdict.AGREES, curve.verdict(), curve.check()::toString);
    assertTrue(curve.check().high() - curve.check().low() < 0.25, curve.check()::toString);
    assertTrue(curve.points().stream().allMatch(point -> point.meanHigh() < 1.4 * point.mean()));
  }

  /** With v = 1 the term is 1/(1 + q(x)) + 1/(1 + q(x′)), whose mean is 1 only if q is right. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "periodic-sobolev: {order: 1}",
        "gaussian: {dimension: 2}",
        "jacobi: {a: 3, b: 0}"
      })
  void theWeightsOfAPairAverageOne(String kernel) {
    Series series = ez(kernel);
    Rng rng = Rng.keyed(kernel);
    double sum = 0;
    for (int r = 0; r < 2000; r++) {
      Nodes x = series.sampler().plugin().draw(6, rng);
      Companion.Draw draw = series.companion(6).orElseThrow().draw(x, rng);
      sum += 1 / (1 + draw.atOriginal()) + 1 / (1 + draw.atCompanion());
    }
    assertEquals(1, sum / 2000, 0.025);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 10, 51, 100})
  void theFourierDensityIsThatOfTheInverseMatrix(int n) {
    Series series = ez("periodic-sobolev: {order: 1}");
    Rng rng = Rng.keyed("fourier");
    Nodes x = series.sampler().plugin().draw(n, rng);
    Companion.Draw draw = series.companion(n).orElseThrow().draw(x, rng);
    assertEquals(1, draw.atOriginal() / density(series, x), 1e-9);
    assertEquals(1, draw.atCompanion() / density(series, draw.nodes()), 1e-8);
  }

  private static double density(Series series, Nodes x) {
    List<Reals> phi =
        series.kernel().plugin().require(Capability.BASIS).first(x.size(), x.at(Precision.DOUBLE));
    RealMatrix inverse =
        MatrixUtils.inverse(
            MatrixUtils.createRealMatrix(
                phi.stream().map(Reals::toDoubles).toArray(double[][]::new)));
    return inverse.getFrobeniusNorm() * inverse.getFrobeniusNorm() / x.size();
  }

  /** On equally spaced nodes ‖ℓ_i‖² = 1/N, and a plain product of the sines would overflow. */
  @Test
  void theFourierDensityStaysInRangeAndAllowsNodesOnItsGrid() {
    int n = 3001;
    Nodes x = Nodes.onLine(IntStream.range(0, n).mapToDouble(i -> (double) i / n).toArray());
    Companion companion = ez("periodic-sobolev: {order: 1}").companion(n).orElseThrow();
    assertEquals(1, n * companion.draw(x, Rng.keyed("grid")).atOriginal(), 1e-8);
  }

  @Test
  void aMeanWrongByATenthAndPlainCueNodesAreRefuted() {
    double[] terms = terms(false, 2500);
    assertEquals(Verdict.AGREES, verdict(terms, 1));
    assertEquals(Verdict.DISAGREES, verdict(terms, 1.1));
    assertEquals(Verdict.DISAGREES, verdict(terms, 0.9));
    assertEquals(Verdict.DISAGREES, verdict(terms(true, 600), 1));
  }

  /** The terms of ez on six nodes. */
  private static double[] terms(boolean cue, int count) {
    Series series = ez("periodic-sobolev: {order: 2}");
    Rng rng = Rng.keyed("teeth");
    double[] terms = new double[count];
    for (int r = 0; r < count; r++) {
      // At even N the DPP's density is CUE's times 2 sin² πΣx, which a uniform turn averages out.
      double turn = cue ? rng.uniform() : 0;
      double[] drawn =
          series.sampler().plugin().draw(6, rng).at(Precision.DOUBLE).axis(0).toDoubles();
      Nodes x = Nodes.onLine(Arrays.stream(drawn).map(node -> (node + turn) % 1).toArray());
      Companion.Draw draw = series.companion(6).orElseThrow().draw(x, rng);
      terms[r] =
          series.evaluate(new Trials(x, 0)).value() / (1 + draw.atOriginal())
              + series.evaluate(new Trials(draw.nodes(), 0)).value() / (1 + draw.atCompanion());
    }
    return terms;
  }

  /**
   * Against this multiple of r_6, which is what σ = 1, 1, 1, 2^−4, 2^−4, 3^−4 leave of 1 + 2ζ(4).
   */
  private static Verdict verdict(double[] terms, double factor) {
    double tail = StrictMath.pow(Math.PI, 4) / 45 - 2 - 2.0 / 16 - 1.0 / 81;
    Known known = new Known(6, terms.length, factor * tail, Double.NaN, Double.NaN, Double.NaN);
    Sample sample =
        new Sample(
            NATURE,
            known,
            terms.length,
            IntStream.range(0, terms.length)
                .mapToObj(r -> new Observation(r, Status.OK, terms[r], 0))
                .toList());
    return Verdicts.of(List.of(sample.point()), NATURE).verdict();
  }

  @Test
  void onlyTheMeanOfEzAndItsKinOnADppUsesThem() throws IOException {
    Run run =
        Run.of(
            folder,
            """
            repetitions: 5
            sizes: [8]
            kernels: [periodic-sobolev: {order: 2}]
            methods:
              - {sampler: dpp, estimator: ez, label: a}
              - {sampler: dpp, estimator: {kbiq: {rank: N+2}}, label: b}
              - {sampler: dpp, estimator: [kbiq, okq, bh], label: c}
              - {sampler: iid, estimator: ez, label: c}
            """);
    for (Curve curve : run.curves()) {
      Curve.Point point = curve.points().get(0);
      assertEquals(curve.name().label().equals("c"), point.mean() == point.sampleMean());
    }
    // The rows of bh come first, and those of ez on the DPP next.
    List<String> values = run.exported("value");
    List<String> terms = run.exported("mean_term");
    assertEquals(values.subList(0, 5), terms.subList(0, 5));
    assertNotEquals(values.get(5), terms.get(5));
    Curve.Point ez = run.curve(0).points().get(0);
    assertEquals(1, mean(terms.subList(5, 10)) / ez.mean(), 1e-14);
    assertEquals(1, mean(values.subList(5, 10)) / ez.sampleMean(), 1e-14);
  }

  @Test
  void theyAddNoNoiseToAFixedErrorOrToAnEstimate() {
    Run run =
        Run.of(
            folder,
            """
            repetitions: 5
            sizes: [8]
            targets: [e10, e1]
            kernels: [periodic-sobolev: {order: 2}]
            methods: [{sampler: dpp, estimator: ez}]
            metrics: [wce2, estimate: {integrand: basis-sum}]
            """);
    assertEquals(1.0 / 625, run.curve(0).points().get(0).mean(), 1e-15);
    Curve estimate = run.curve(3);
    assertEquals(estimate.points().get(0).sampleMean(), estimate.points().get(0).mean());
    assertTrue(run.results().report().rankings().get(3).places().get(0).rank().isEmpty());
  }

  @Test
  void aTermDoesNotDependOnTheRestOfTheSuite() {
    String suite = "repetitions: 5\nsizes: [7]\n";
    Run alone =
        Run.of(
            folder.resolve("alone"),
            suite + "kernels: [gaussian]\nmethods: [{sampler: dpp, estimator: ez}]");
    Run crowded =
        Run.of(
            folder.resolve("crowded"),
            suite
                + """
                kernels: [gaussian, gaussian: {lengthscale: 2}]
                methods: [{sampler: dpp, estimator: [ez, kbiq: {rank: N}, okq]}]
                metrics: [wce2, weight-norm]
                """);
    assertEquals(alone.curve(0).points(), crowded.curve(0).points());
  }

  private static double mean(List<String> numbers) {
    return numbers.stream().mapToDouble(Double::parseDouble).average().orElseThrow();
  }
}
