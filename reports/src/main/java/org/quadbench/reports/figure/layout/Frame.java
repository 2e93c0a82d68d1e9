package org.quadbench.reports.figure.layout;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jfree.chart.ui.RectangleAnchor;
import org.quadbench.reports.drawing.Drawing;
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
  private static final double LANE = 5.5;

  private static final double INSET = 5;

  private static final Color STRIP = new Color(0, 0, 0, 16);

  /**
   * The shaded strips along the lower and upper edge, which hold what has no place on the y axis.
   *
   * @param lane the width of one lane
   */
  record Strips(int lowerLanes, int upperLanes, double lane) {
    /** Those that hold the strays of all panels with one y axis of this length. */
    static Strips of(Stream<Panel.Stray> strays, double length) {
      int[] lanes = new int[2];
      strays.forEach(
          stray -> lanes[stray.edge()] = Math.max(lanes[stray.edge()], stray.lane() + 1));
      return new Strips(
          lanes[0], lanes[1], Math.min(LANE, 0.25 * length / Math.max(1, lanes[0] + lanes[1])));
    }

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
    ListMultimap<Symbol, Xy> strays = LinkedListMultimap.create();
    for (Panel.Stray stray : panel.strays()) {
      double inset = INSET + stray.lane() * strips.lane;
      double height = y.value(stray.edge() == 1 ? y.length() - inset : inset);
      strays.put(stray.symbol(), new Xy(Double.isNaN(stray.x()) ? x.value(3) : stray.x(), height));
    }
    layers.addAll(Layer.Scatter.of(Text.EMPTY, strays));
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

  /** Where a point is on the page; one without a place on an axis is at that axis' low end. */
  public Point2D place(Xy at) {
    return new Point2D.Double(
        across(x.axis().getRange().contains(at.x()) ? at.x() : x.value(3)),
        down(y.axis().getRange().contains(at.y()) ? at.y() : y.value(INSET)));
  }

  /** What JFreeChart draws, and the labels of the ticks. */
  List<Mark> marks() {
    List<Mark> marks = Chart.draw(this);
    for (Scale.Tick tick : x.ticks()) {
      Drawing label = Scale.LABELS.set(tick.lines(), Anchor.MIDDLE, 0);
      marks.addAll(label.at(RectangleAnchor.TOP, across(tick.value()), box().getMaxY() + TICK_GAP));
    }
    for (Scale.Tick tick : numbered ? y.ticks() : List.<Scale.Tick>of()) {
      Drawing label = Scale.LABELS.set(tick.lines(), Anchor.END, 0);
      marks.addAll(label.at(RectangleAnchor.RIGHT, left - TICK_GAP, down(tick.value())));
    }
    return marks;
  }
}
