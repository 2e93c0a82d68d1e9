package org.quadbench.acceptance;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.quadbench.Quadbench;
import org.quadbench.QuadratureRule;
import org.quadbench.RuleRequest;
import org.quadbench.engine.RunOptions;
import org.quadbench.plan.Plan;
import org.quadbench.report.Curve;
import org.quadbench.reports.Charts;
import org.quadbench.results.Results;
import org.quadbench.suite.SuiteFile;

/** The example of docs/library.md. */
final class LibraryExample {
  private LibraryExample() {}

  static double integral() {
    Quadbench quadbench = Quadbench.load(List.of());
    QuadratureRule rule =
        quadbench.rule(RuleRequest.of("periodic-sobolev: {order: 3}", "dpp", "okq", 41));
    double sum = 0;
    for (int i = 0; i < rule.nodes().size(); i++) {
      double x = rule.nodes().point(i)[0];
      sum += rule.weights().get(i) * Math.exp(Math.cos(2 * Math.PI * x));
    }
    return sum;
  }

  static double rate(Path folder) throws IOException {
    String text =
        """
        sizes: {from: 8, to: 64, count: 4}
        kernels: [periodic-sobolev: {order: 2}]
        methods: [{sampler: grid, estimator: uniform}]
        """;
    Quadbench quadbench = Quadbench.load(List.of());
    Plan plan = quadbench.plan(SuiteFile.of("midpoints", text, List.of()), OptionalInt.empty());
    Results results = quadbench.run(plan, RunOptions.into(folder));
    Curve curve = results.report().curves().get(0);
    return curve.rate().orElseThrow().rate();
  }

  static JFreeChart restyled(Results results) {
    JFreeChart chart = Charts.of(results.report()).get("wce2").get(0);
    XYPlot plot = chart.getXYPlot();
    int series = plot.getDataset(1).indexOf("grid + uniform");
    plot.getRenderer(1).setSeriesPaint(series, Color.RED);
    return chart;
  }
}
