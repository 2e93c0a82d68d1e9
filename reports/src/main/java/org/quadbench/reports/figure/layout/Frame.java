package org.quadbench.reports.figure.layout;

import com.google.common.collect.Lists;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jfree.chart.JFreeChart;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Mark.Anchor;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Extent;
import org.quadbench.reports.figure.panels.Layer;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.style.Symbol;

/**
 * A panel in its place, with all its layers within its axes.
 *
 * @param numbered whether the ticks of y have labels
 */
public record Frame(
    Panel panel, double left, double top, Scale x, Scale y, boolean numbered, List<Layer> layers) {
  public static final Pen OUTLINE = Pen.solid(new Color(0x333333), 0.5f);
  public static final Pen GRID = Pen.solid(new Color(0xE6E6E6), 0.3f);
  public static final double TICK = 2.4;
  public static final double MINOR_TICK = 1.3;

  /** The space between the frame and the labels of its ticks. */
  public static final double TICK_GAP = 2;

  /** The width of a lane of marks along an edge. */
  static final double LANE = 5.5;

  private static final double INSET = 5;

  private static final Color STRIP = new Color(0, 0, 0, 16);

  /**
   * The shaded strips along the lower and upper edge, which hold what has no place on the y axis.
   *
   * @param lane the width of one lane
   */
  record Strips(int lowerLanes, int upperLanes, double lane) {
    double width(boolean upper) {
      int lanes = upper ? upperLanes : lowerLanes;
      return lanes == 0 ? 0 : 2 * INSET + (lanes - 1) * lane;
    }
  }

  static Frame of(
      Panel panel, double left, double top, Scale x, Scale y, boolean numbered, Strips strips) {
    double floor = y.value(strips.width(false));
    double ceiling = y.value(y.length() - strips.width(true));
    List<Layer> layers = new ArrayList<>();
    if (strips.lowerLanes > 0) {
      layers.add(strip(x, y.low(), floor));
    }
    if (strips.upperLanes > 0) {
      layers.add(strip(x, ceiling, y.high()));
    }
    layers.addAll(panel.layers());
    Map<Symbol, List<Xy>> strays = new LinkedHashMap<>();
    for (Panel.Stray stray : panel.strays()) {
      double inset = INSET + stray.lane() * strips.lane;
      strays
          .computeIfAbsent(stray.symbol(), symbol -> new ArrayList<>())
          .add(
              new Xy(
                  Double.isNaN(stray.x()) ? x.value(3) : stray.x(),
                  y.value(stray.upper() ? y.length() - inset : inset)));
    }
    strays.forEach((symbol, points) -> layers.add(new Layer.Scatter(Text.EMPTY, points, symbol)));
    return new Frame(panel, left, top, x, y, numbered, layers);
  }

  private static Layer strip(Scale x, double from, double to) {
    return new Layer.Band(
        Text.EMPTY,
        List.of(new Xy(x.low(), from), new Xy(x.high(), from)),
        List.of(new Xy(x.low(), to), new Xy(x.high(), to)),
        STRIP);
  }

  /** Whether it has axes and an outline, as a globe has not. */
  public boolean ruled() {
    return panel.x().ruling() != Extent.Ruling.NONE;
  }

  /** The area within the axes. */
  public Rectangle2D box() {
    return new Rectangle2D.Double(left, top, x.length(), y.length());
  }

  private double across(double value) {
    return left + x.distance(value);
  }

  private double down(double value) {
    return top + y.length() - y.distance(value);
  }

  /** The outline of each layer on the page. */
  public List<Path2D> outlines() {
    List<Path2D> outlines = new ArrayList<>();
    for (Layer layer : layers) {
      Path2D path = new Path2D.Double();
      List<Xy> points = new ArrayList<>(layer.points());
      points.removeIf(at -> Double.isNaN(at.y()));
      if (!(layer instanceof Layer.Band)) {
        // There and back, so that it encloses nothing. Markers always lie along a line or an edge.
        points.addAll(Lists.reverse(List.copyOf(points)));
      }
      path.moveTo(across(points.get(0).x()), down(points.get(0).y()));
      points.forEach(at -> path.lineTo(across(at.x()), down(at.y())));
      outlines.add(path);
    }
    return outlines;
  }

  /** The panel as a chart of its own, with its text in the system's fonts. */
  public JFreeChart chart() {
    return Chart.of(this);
  }

  /** Where a point is on the page; one without a place on an axis is at that axis' low end. */
  public Point2D place(Xy at) {
    return new Point2D.Double(
        across(x.axis().getRange().contains(at.x()) ? at.x() : x.value(3)),
        down(y.axis().getRange().contains(at.y()) ? at.y() : y.value(INSET)));
  }

  /** The same frame with other layers. */
  public Frame with(List<Layer> others) {
    return new Frame(panel, left, top, x, y, numbered, others);
  }

  /** The marks of each layer, in the order of painting. */
  public Map<Layer, List<Mark>> layerMarks() {
    return Chart.drawLayers(this);
  }

  /** What JFreeChart draws, and the labels of the ticks. */
  public List<Mark> marks() {
    List<Mark> marks = Chart.draw(this);
    for (Scale.Tick tick : x.ticks()) {
      double baseline = box().getMaxY() + TICK_GAP + 0.9 * Scale.SIZE;
      for (Text line : tick.lines()) {
        marks.add(
            new Mark.Label(
                line, across(tick.value()), baseline, Scale.SIZE, Anchor.MIDDLE, tick.width()));
        baseline += Mark.LEADING * Scale.SIZE;
      }
    }
    for (Scale.Tick tick : numbered ? y.ticks() : List.<Scale.Tick>of()) {
      double baseline = down(tick.value()) + 0.38 * Scale.SIZE;
      marks.add(
          new Mark.Label(
              tick.lines().get(0),
              left - TICK_GAP,
              baseline,
              Scale.SIZE,
              Anchor.END,
              tick.width()));
    }
    return marks;
  }
}
