package org.quadbench.reports;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYDataset;
import org.junit.jupiter.api.Test;

class ChartsTest {
  @Test
  void eachPanelIsAChartWithItsDataUnderTheLegendsNames() {
    List<JFreeChart> charts =
        Charts.of(
                Samples.report(
                    Samples.grid(), "{name: a, rows: kernel, columns: method, series: target}"))
            .get("a");
    assertEquals(6, charts.size());
    assertEquals("OKQ, order 3", charts.get(5).getTitle().getText());
    XYPlot plot = charts.get(5).getXYPlot();
    assertInstanceOf(LogAxis.class, plot.getRangeAxis());
    assertEquals("mean wce²", plot.getRangeAxis().getLabel());
    assertEquals(3, plot.getLegendItems().getItemCount());
    XYDataset lines = plot.getDataset(1);
    assertEquals(3.0 / 4096, lines.getYValue(lines.indexOf("g = e₁₀"), 0));
  }
}
