package org.quadbench.reports.figure.layout;

import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;
import org.quadbench.reports.drawing.Lettering;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Extent;

/**
 * An axis of a known length in points.
 *
 * @param axis maps values to places; it has no ticks and is never drawn
 * @param minor the places of ticks without labels
 */
public record Scale(ValueAxis axis, double length, List<Tick> ticks, List<Double> minor) {
  /** For the labels of ticks. */
  public static final Lettering LABELS = new Lettering(7, 8.4);

  private static final double SPARE = 5;

  /** A labelled place. */
  public record Tick(double value, List<Text> lines) {
    public double width() {
      return Text.width(lines, LABELS.size());
    }
  }

  /** The axis of x that holds an extent. */
  static Scale across(Extent extent, double length) {
    return new Ticks(bare(extent, length, SPARE, SPARE), true, 0, length).rule(extent);
  }

  /**
   * The axis of y that holds an extent between its strips.
   *
   * @param room the share of the length that is left for a legend: above the data, or below them if
   *     negative
   */
  static Scale up(Extent extent, double length, Frame.Strips strips, double room) {
    double lower = strips.width(false);
    double upper = strips.width(true);
    double below = SPARE + lower + Math.max(0, -room) * length;
    Scale bare = bare(extent, length, below, SPARE + upper + Math.max(0, room) * length);
    return new Ticks(bare, false, lower, length - upper).rule(extent);
  }

  /** Without ticks, and with this many points to spare at each end. */
  private static Scale bare(Extent extent, double length, double spareLow, double spareHigh) {
    double from = extent.isEmpty() ? 0 : extent.even(extent.low());
    double to = extent.isEmpty() ? 1 : extent.even(extent.high());
    if (to - from <= 1e-6 * Math.max(Math.abs(from), extent.log() ? 1 : 1e-290)) {
      double room = extent.log() ? 0.2 : Math.abs(from) < 1e-290 ? 1 : 0.1 * Math.abs(from);
      from -= room;
      to += room;
    }
    // A scale can be read only from two ticks, so reach for the nearer powers of ten.
    while (extent.log()
        && extent.ruling() == Extent.Ruling.VALUES
        && Math.floor(to) - Math.ceil(from) < 1) {
      if (from - (Math.ceil(from) - 1) < Math.floor(to) + 1 - to) {
        from = Math.ceil(from) - 1;
      } else {
        to = Math.floor(to) + 1;
      }
    }
    double perPoint = (to - from) / Math.max(length - spareLow - spareHigh, 0.2 * length);
    double share = Math.min(1, 0.8 * length / (spareLow + spareHigh));
    from -= share * spareLow * perPoint;
    to += share * spareHigh * perPoint;
    Range range = new Range(uneven(extent.log(), from), uneven(extent.log(), to));
    return new Scale(Chart.axis(extent.log(), range, List.of()), length, List.of(), List.of());
  }

  private static double uneven(boolean log, double even) {
    return log
        ? Math.max(Double.MIN_VALUE, Math.min(Double.MAX_VALUE, StrictMath.pow(10, even)))
        : even;
  }

  public boolean log() {
    return axis instanceof LogAxis;
  }

  public double low() {
    return axis.getLowerBound();
  }

  public double high() {
    return axis.getUpperBound();
  }

  /** The distance of a value from the low end. */
  public double distance(double value) {
    return axis.valueToJava2D(value, new Rectangle2D.Double(0, 0, length, 0), RectangleEdge.BOTTOM);
  }

  /** The value at a distance from the low end. */
  double value(double distance) {
    return axis.java2DToValue(
        distance, new Rectangle2D.Double(0, 0, length, 0), RectangleEdge.BOTTOM);
  }

  /** The width of the widest label. */
  public double labelWidth() {
    return ticks.stream().mapToDouble(Tick::width).max().orElse(0);
  }

  int labelLines() {
    return ticks.stream().mapToInt(tick -> tick.lines().size()).max().orElse(1);
  }
}
