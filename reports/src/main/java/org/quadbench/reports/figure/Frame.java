package org.quadbench.reports.figure;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Mark.Anchor;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.Layer.Xy;

/**
 * A panel in its place, with all its layers within its axes.
 *
 * @param numbered whether the ticks of y have labels
 */
public record Frame(double left, double top, Axis x, Axis y, boolean numbered, List<Layer> layers) {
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
      Panel panel, double left, double top, Axis x, Axis y, boolean numbered, Strips strips) {
    double floor = y.value(strips.width(false));
    double ceiling = y.value(y.length() - strips.width(true));
    List<Layer> layers = new ArrayList<>();
    if (strips.lowerLanes > 0) {
      layers.add(strip(x, y.low(), floor));
    }
    if (strips.upperLanes > 0) {
      layers.add(strip(x, ceiling, y.high()));
    }
    for (Layer layer : panel.layers()) {
      if (layer instanceof Layer.Band band) {
        layers.add(new Layer.Band(clamp(band.low(), y), clamp(band.high(), y), band.colour()));
      } else if (layer instanceof Layer.Line line) {
        layers.add(new Layer.Line(clamp(line.points(), y), line.pen()));
      } else {
        layers.add(layer);
      }
    }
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
    strays.forEach((symbol, points) -> layers.add(new Layer.Scatter(points, symbol)));
    return new Frame(left, top, x, y, numbered, layers);
  }

  private static Layer strip(Axis x, double from, double to) {
    return new Layer.Band(
        List.of(new Xy(x.low(), from), new Xy(x.high(), from)),
        List.of(new Xy(x.low(), to), new Xy(x.high(), to)),
        STRIP);
  }

  /** A band that is unbounded, or reaches zero on a logarithmic axis, runs to the edge. */
  private static List<Xy> clamp(List<Xy> points, Axis y) {
    return points.stream().map(at -> new Xy(at.x(), y.clamp(at.y()))).toList();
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
  List<Path2D> outlines() {
    List<Path2D> outlines = new ArrayList<>();
    for (Layer layer : layers) {
      Path2D path = new Path2D.Double();
      List<Xy> points = new ArrayList<>(layer.points());
      points.removeIf(at -> Double.isNaN(at.y()));
      if (!(layer instanceof Layer.Band)) {
        // There and back, so that it encloses nothing; a scatter is only ever along a line or an
        // edge.
        List<Xy> back = new ArrayList<>(points);
        Collections.reverse(back);
        points.addAll(back);
      }
      path.moveTo(across(points.get(0).x()), down(points.get(0).y()));
      points.forEach(at -> path.lineTo(across(at.x()), down(at.y())));
      outlines.add(path);
    }
    return outlines;
  }

  /** The grid, the layers, the ticks with their labels, and the outline. */
  List<Mark> marks() {
    Rectangle2D box = box();
    Path2D grid = new Path2D.Double();
    Path2D ticks = new Path2D.Double();
    List<Mark> labels = new ArrayList<>();
    for (Axis.Tick tick : x.ticks()) {
      double at = across(tick.value());
      grid.append(new Line2D.Double(at, top, at, box.getMaxY()), false);
      ticks.append(new Line2D.Double(at, box.getMaxY(), at, box.getMaxY() - TICK), false);
      double baseline = box.getMaxY() + TICK_GAP + 0.9 * Axis.SIZE;
      for (Text line : tick.lines()) {
        labels.add(new Mark.Label(line, at, baseline, Axis.SIZE, Anchor.MIDDLE, tick.width()));
        baseline += Mark.LEADING * Axis.SIZE;
      }
    }
    for (Axis.Tick tick : y.ticks()) {
      double at = down(tick.value());
      grid.append(new Line2D.Double(left, at, box.getMaxX(), at), false);
      ticks.append(new Line2D.Double(left, at, left + TICK, at), false);
      if (numbered) {
        labels.add(
            new Mark.Label(
                tick.lines().get(0),
                left - TICK_GAP,
                at + 0.38 * Axis.SIZE,
                Axis.SIZE,
                Anchor.END,
                tick.width()));
      }
    }
    for (double value : x.minor()) {
      ticks.append(
          new Line2D.Double(
              across(value), box.getMaxY(), across(value), box.getMaxY() - MINOR_TICK),
          false);
    }
    for (double value : y.minor()) {
      ticks.append(new Line2D.Double(left, down(value), left + MINOR_TICK, down(value)), false);
    }
    ticks.append(box, false);
    List<Mark> marks = new ArrayList<>(List.of(new Mark.Stroke(grid, GRID)));
    marks.addAll(Chart.draw(this));
    marks.add(new Mark.Stroke(ticks, OUTLINE));
    marks.addAll(labels);
    return marks;
  }
}
