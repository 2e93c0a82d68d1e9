package org.quadbench.acceptance.measures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.acceptance.Cli;
import org.quadbench.acceptance.Suites;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Series;

/** What a kernel takes from its measure is said once, and of the measure. */
class MeasureFacetsTest {
  @TempDir Path root;

  @Test
  void aMethodThatAssumesAKernelHasOneLabelUnderAllMeasures() {
    List<Series> series =
        Suites.plan(
                """
                measures: [{uniform: {dimension: 2}}, {normal: {std: 0.5}}]
                kernels: gaussian
                sizes: 4
                methods: {sampler: iid, estimator: okq, assumes: {gaussian: {lengthscale: 3}}}
                """)
            .series();
    assertEquals(
        List.of("iid + okq assuming gaussian: {lengthscale: 3}"),
        series.stream().map(Series::label).distinct().toList());
    assertFalse(series.get(0).name().parameters().containsKey("kernel.std"));
    assertEquals("0.5", series.get(1).name().parameters().get("kernel.std"));
  }

  @Test
  void aFilterTakesAMeasureWithItsArguments() {
    Plan plan =
        Suites.plan(
            """
            measures: {normal: {std: [1, 2]}}
            kernels: gaussian
            sizes: 4
            methods: {sampler: iid, estimator: okq}
            figures: {filter: {measure: {normal: {std: 2}}}}
            """);
    assertEquals(
        List.of(false, true),
        plan.series().stream().map(series -> plan.figures().get(0).shows(series.name())).toList());
  }

  @Test
  void onABoxTheGaussianKernelsErrorsFallGeometricallyToo() throws IOException {
    Path suite =
        Files.writeString(
            root.resolve("suite.yaml"),
            "{measures: uniform, kernels: gaussian, sizes: [5, 9, 17], methods: {sampler: sparse-grid, estimator: given}}");
    Cli run = Cli.run("run", suite, "--out", root.resolve("out"), "--no-figures");
    assertTrue(run.out().contains(" geometric "), run.out());
  }

  @Test
  void theErrorCanBeDrawnAgainstTheMeasuresDimension() throws IOException {
    Path suite =
        Files.writeString(
            root.resolve("suite.yaml"),
            """
            measures: {uniform: {dimension: [1, 2, 4]}}
            kernels: gaussian
            sizes: 4
            methods: {sampler: halton, estimator: uniform}
            figures: [{name: a, x: dimension}, {name: b, x: kernel.dimension}]
            """);
    Path out = root.resolve("out");
    Cli run = Cli.run("run", suite, "--out", out);
    assertEquals(0, run.status(), run.err());
    assertTrue(run.out().contains("measure.dimension"), run.out());
    for (String figure : List.of("a", "b")) {
      String svg = Files.readString(out.resolve("figures/" + figure + ".svg"));
      assertEquals(1, svg.split(">dimension<", -1).length - 1, "one panel");
    }
    assertTrue(
        Files.readString(out.resolve("figures/captions/a.tex"))
            .contains("gaussian (lengthscale 1). Measure: uniform (dimension 1, 2 and 4;"));
    assertEquals(2, Cli.run("export", out, "--filter", "dimension=2").out().lines().count());
  }
}
