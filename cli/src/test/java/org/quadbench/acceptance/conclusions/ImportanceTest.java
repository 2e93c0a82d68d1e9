package org.quadbench.acceptance.conclusions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.report.Curve;

class ImportanceTest {
  @TempDir Path folder;

  @Test
  void itRemovesTheBiasOfEqualWeightsOnLeverageNodes() {
    Run run =
        Run.of(
            folder,
            """
            repetitions: 400
            sizes: [8]
            kernels: [gaussian]
            methods: [{sampler: leverage, estimator: [importance, uniform]}]
            metrics: [error: {integrand: genz-gaussian}]
            """);
    Curve.Point importance = run.curve(0).points().get(0);
    Curve.Point uniform = run.curve(1).points().get(0);
    assertEquals(0, importance.expected());
    assertEquals(Curve.Verdict.AGREES, run.curve(0).verdict());
    assertTrue(Math.abs(uniform.mean()) > 2 * (importance.meanHigh() - importance.meanLow()));
  }

  @Test
  void itIsMonteCarloOnIndependentNodesAndSkipsThoseOfUnknownDensity() {
    Run run =
        Run.of(
            folder,
            """
            repetitions: 10
            sizes: [8]
            kernels: [periodic-sobolev: {order: 1}]
            methods: [{sampler: [iid, dpp, rpcholesky], estimator: [importance, uniform]}]
            """);
    Curve.Point importance = run.curve(0).points().get(0);
    Curve.Point uniform = run.curve(1).points().get(0);
    assertEquals(uniform.mean(), importance.mean(), 1e-12);
    assertEquals(Math.PI * Math.PI / 3 / 8, importance.expected(), 1e-12);
    assertTrue(run.results().report().skips().get(0).reason().contains("bh"));
    assertTrue(run.results().report().skips().get(1).reason().contains("density is known"));
  }
}
