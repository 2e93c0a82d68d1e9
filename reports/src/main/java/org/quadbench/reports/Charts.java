package org.quadbench.reports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jfree.chart.JFreeChart;
import org.quadbench.report.Report;
import org.quadbench.reports.figure.Figure;
import org.quadbench.reports.figure.Figures;
import org.quadbench.reports.figure.layout.Chart;

/** The panels of a report's figures as charts of JFreeChart, to restyle or to embed. */
public final class Charts {
  private Charts() {}

  /** New charts for each figure, by its name, with its panels in reading order. */
  public static Map<String, List<JFreeChart>> of(Report report) {
    Map<String, List<JFreeChart>> charts = new LinkedHashMap<>();
    for (Figure figure : Figures.of(report)) {
      charts.put(figure.name(), figure.frames().stream().map(Chart::of).toList());
    }
    return charts;
  }
}
