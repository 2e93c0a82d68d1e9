package org.quadbench.reports.figure;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.figure.Layer.Xy;

/**
 * Plots the layers of a frame with JFreeChart. It is given no text to set, which would need system
 * fonts.
 */
final class Chart {
  private Chart() {}

  static List<Mark> draw(Frame frame) {
    XYPlot plot = new XYPlot(null, axis(frame.x()), axis(frame.y()), null);
    Recorder recorder = new Recorder();
    for (Layer layer : frame.layers()) {
      plot.setDataset(dataset(layer));
      plot.setRenderer(renderer(layer));
      plot.render(recorder, frame.box(), 0, null, null);
    }
    return recorder.marks();
  }

  private static ValueAxis axis(Axis axis) {
    ValueAxis made = axis.log() ? new LogAxis() : new NumberAxis();
    made.setRange(axis.low(), axis.high());
    return made;
  }

  private static XYDataset dataset(Layer layer) {
    if (layer instanceof Layer.Band band) {
      double[] x = column(band.low(), Xy::x);
      double[] low = column(band.low(), Xy::y);
      DefaultIntervalXYDataset intervals = new DefaultIntervalXYDataset();
      intervals.addSeries(0, new double[][] {x, x, x, low, low, column(band.high(), Xy::y)});
      return intervals;
    }
    DefaultXYDataset points = new DefaultXYDataset();
    points.addSeries(
        0, new double[][] {column(layer.points(), Xy::x), column(layer.points(), Xy::y)});
    return points;
  }

  private static double[] column(List<Xy> points, ToDoubleFunction<Xy> coordinate) {
    return points.stream().mapToDouble(coordinate).toArray();
  }

  private static XYLineAndShapeRenderer renderer(Layer layer) {
    if (layer instanceof Layer.Band band) {
      DeviationRenderer renderer = new DeviationRenderer(false, false);
      renderer.setAlpha(1);
      renderer.setSeriesFillPaint(0, band.colour());
      return renderer;
    }
    if (layer instanceof Layer.Line line) {
      XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
      renderer.setDrawSeriesLineAsPath(true);
      renderer.setSeriesPaint(0, line.pen().colour());
      renderer.setSeriesStroke(0, line.pen().stroke());
      return renderer;
    }
    Symbol symbol = ((Layer.Scatter) layer).symbol();
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
    renderer.setSeriesShape(0, symbol.glyph().at(0, 0, symbol.radius()));
    renderer.setSeriesPaint(0, symbol.colour());
    renderer.setSeriesOutlineStroke(0, symbol.pen().stroke());
    renderer.setSeriesShapesFilled(0, symbol.inside().isPresent());
    renderer.setUseFillPaint(true);
    symbol.inside().ifPresent(colour -> renderer.setSeriesFillPaint(0, colour));
    return renderer;
  }
}
