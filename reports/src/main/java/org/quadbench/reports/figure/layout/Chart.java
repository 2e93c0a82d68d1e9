package org.quadbench.reports.figure.layout;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.TickType;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.axis.ValueTick;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Layer;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Symbol;

/** A frame as a plot of JFreeChart, whose datasets 0, 1 and 2 hold bands, lines and markers. */
public final class Chart {
  private Chart() {}

  /** The grid, a group for each layer, and the ticks and outline. Text would need system fonts. */
  static List<Mark> draw(Frame frame) {
    XYPlot plot = axes(frame);
    plot.setInsets(RectangleInsets.ZERO_INSETS);
    plot.setBackgroundPaint(null);
    plot.getDomainAxis().setTickLabelsVisible(false);
    plot.getRangeAxis().setTickLabelsVisible(false);
    Rectangle2D area = new Rectangle2D.Double(0, 0, frame.x().length(), frame.y().length());
    Recorder recorder = new Recorder();
    recorder.translate(frame.left(), frame.top());
    plot.draw(recorder, area, null, null, null);
    List<Mark> marks = recorder.take();
    for (Layer layer : frame.layers()) {
      show(plot, kind(layer), List.of(layer));
      plot.render(recorder, area, kind(layer), null, null);
      marks.add(new Mark.Group(layer.series(), recorder.take()));
    }
    // JFreeChart draws ticks first, where the grid and the bands would cover them.
    marks.sort(
        Comparator.comparing(
            mark -> mark instanceof Mark.Stroke line && line.pen().equals(Frame.OUTLINE)));
    return marks;
  }

  private static int kind(Layer layer) {
    return layer instanceof Layer.Band ? 0 : layer instanceof Layer.Line ? 1 : 2;
  }

  /** The panel as a chart of its own, with its text in the system's fonts. */
  public static JFreeChart of(Frame frame) {
    XYPlot plot = axes(frame);
    for (int kind : List.of(0, 1, 2)) {
      show(plot, kind, frame.layers().stream().filter(layer -> kind(layer) == kind).toList());
    }
    plot.getDomainAxis().setLabel(frame.panel().xLabel().unicode());
    plot.getRangeAxis().setLabel(frame.panel().yLabel().unicode());
    JFreeChart chart = new JFreeChart(frame.panel().title().unicode(), plot);
    chart.setBackgroundPaint(Color.WHITE);
    return chart;
  }

  private static XYPlot axes(Frame frame) {
    ValueAxis x = ruled(frame.x(), TextAnchor.TOP_CENTER);
    ValueAxis y = ruled(frame.y(), TextAnchor.CENTER_RIGHT);
    XYPlot plot = new XYPlot(null, x, y, new XYLineAndShapeRenderer());
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
    plot.setOutlineVisible(frame.ruled());
    plot.setOutlinePaint(Frame.OUTLINE.colour());
    plot.setOutlineStroke(Frame.OUTLINE.stroke());
    plot.setDomainGridlinePaint(Frame.GRID.colour());
    plot.setDomainGridlineStroke(Frame.GRID.stroke());
    plot.setRangeGridlinePaint(Frame.GRID.colour());
    plot.setRangeGridlineStroke(Frame.GRID.stroke());
    return plot;
  }

  /** Puts layers of one kind in the plot, as the dataset with its number. */
  private static void show(XYPlot plot, int kind, List<Layer> layers) {
    XYLineAndShapeRenderer renderer =
        kind == 0
            ? new DeviationRenderer(false, false)
            : new XYLineAndShapeRenderer(kind == 1, kind == 2);
    renderer.setDrawSeriesLineAsPath(true);
    renderer.setUseFillPaint(true);
    DefaultIntervalXYDataset data = new DefaultIntervalXYDataset();
    for (Layer layer : layers) {
      int series = data.getSeriesCount();
      String name = layer.series().unicode();
      boolean first = data.indexOf(name) < 0;
      data.addSeries(first ? name : name + " #" + series, columns(layer));
      style(layer, renderer, series);
      renderer.setSeriesVisibleInLegend(series, kind == 1 && first && !name.isEmpty());
    }
    plot.setDataset(kind, data);
    plot.setRenderer(kind, renderer);
  }

  /** x and y, each with the ends of its interval. */
  private static double[][] columns(Layer layer) {
    List<Xy> low = layer instanceof Layer.Band band ? band.low() : layer.points();
    List<Xy> high = layer instanceof Layer.Band band ? band.high() : low;
    double[] x = low.stream().mapToDouble(Xy::x).toArray();
    double[] y = low.stream().mapToDouble(Xy::y).toArray();
    return new double[][] {x, x, x, y, y, high.stream().mapToDouble(Xy::y).toArray()};
  }

  private static void style(Layer layer, XYLineAndShapeRenderer renderer, int series) {
    if (layer instanceof Layer.Band band) {
      ((DeviationRenderer) renderer).setAlpha(1);
      renderer.setSeriesFillPaint(series, band.colour());
    } else if (layer instanceof Layer.Line line) {
      renderer.setSeriesPaint(series, line.pen().colour());
      renderer.setSeriesStroke(series, line.pen().stroke());
    } else {
      Symbol symbol = ((Layer.Scatter) layer).symbol();
      renderer.setSeriesShape(series, symbol.glyph().at(0, 0, symbol.radius()));
      renderer.setSeriesPaint(series, symbol.colour());
      renderer.setSeriesOutlineStroke(series, symbol.pen().stroke());
      renderer.setSeriesShapesFilled(series, symbol.inside().isPresent());
      renderer.setSeriesFillPaint(series, symbol.inside().orElse(null));
    }
  }

  private static ValueAxis ruled(Scale scale, TextAnchor anchor) {
    List<ValueTick> ticks = new ArrayList<>();
    for (Scale.Tick tick : scale.ticks()) {
      String label = Text.join(" ", tick.lines()).unicode();
      ticks.add(new NumberTick(tick.value(), label, anchor, anchor, 0));
    }
    for (double value : scale.minor()) {
      ticks.add(new NumberTick(TickType.MINOR, value, "", anchor, anchor, 0));
    }
    ValueAxis axis = axis(scale.log(), scale.axis().getRange(), ticks);
    axis.setAxisLineVisible(false);
    axis.setMinorTickMarksVisible(true);
    axis.setTickMarkPaint(Frame.OUTLINE.colour());
    axis.setTickMarkStroke(Frame.OUTLINE.stroke());
    axis.setTickMarkInsideLength((float) Frame.TICK);
    axis.setMinorTickMarkInsideLength((float) Frame.MINOR_TICK);
    axis.setTickMarkOutsideLength(0);
    axis.setMinorTickMarkOutsideLength(0);
    return axis;
  }

  /** An axis with these ticks, until a user gives it another range. */
  static ValueAxis axis(boolean log, Range range, List<ValueTick> ticks) {
    ValueAxis axis =
        log
            ? new LogAxis() {
              {
                setSmallestValue(Double.MIN_VALUE);
              }

              @Override
              public List<?> refreshTicks(
                  Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
                return range.equals(getRange()) ? ticks : super.refreshTicks(g, state, area, edge);
              }

              // LogAxis calls Math.log and Math.pow, whose bits depend on the machine.
              @Override
              public double calculateLog(double value) {
                return StrictMath.log10(value);
              }

              @Override
              public double calculateValue(double exponent) {
                return StrictMath.pow(10, exponent);
              }
            }
            : new NumberAxis() {
              @Override
              public List<?> refreshTicks(
                  Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
                return range.equals(getRange()) ? ticks : super.refreshTicks(g, state, area, edge);
              }
            };
    axis.setRange(range);
    return axis;
  }
}
