package org.quadbench.reports.figure.layout;

import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jfree.chart.ui.RectangleAnchor;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Lettering;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Mark.Anchor;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.style.Entry;

/** Sets rows of panels in a given width, with their titles and the labels of their axes. */
final class PanelGrid {
  private static final Lettering TEXT = new Lettering(8, 9.6);
  private static final double GAP = 2 * Ticks.OVERHANG;

  private final List<Panel> panels;

  /** Those of the figure that have a panel on this sheet. */
  private final List<Integer> columns;

  private final double width;
  private final Map<Object, Double> rooms;
  private final boolean rates;
  private final double panelHeight;
  private final double panelWidth;
  private final double[] lefts;
  private final Map<Object, Scale> yAxes = new LinkedHashMap<>();
  private final List<Frame> frames = new ArrayList<>();
  private final List<Mark> labels = new ArrayList<>();
  private double bottom;

  /**
   * The panels come row by row.
   *
   * @param rooms for the legends in some groups of panels, as {@link Scale#up} takes them
   * @param rates whether each panel has the rates of its curves under it
   */
  PanelGrid(
      List<Panel> panels,
      double width,
      double top,
      double panelHeight,
      Map<Object, Double> rooms,
      boolean rates) {
    this.panels = panels;
    this.width = width;
    this.rooms = rooms;
    this.rates = rates;
    // JFreeChart draws plots of whole points, and none of 10 points or less.
    this.panelHeight = Math.max(11, Math.floor(panelHeight));
    columns = columns(panels);
    double[] gutters = new double[columns.size()];
    Arrays.fill(gutters, GAP);
    for (Panel panel : panels) {
      // The labels of y line up down a column.
      double label = yLabel(panel).width();
      double gutter = label > 0 ? widestTicks(panel) + 2 + label : ticksWidth(panel);
      int column = column(panel);
      gutters[column] = Math.max(gutters[column], gutter + (column == 0 ? 1 : GAP - 2));
    }
    double free = width - Ticks.OVERHANG - 0.5 - Arrays.stream(gutters).sum();
    boolean square = panels.stream().anyMatch(Panel::square);
    double widest = free / columns.size();
    panelWidth = Math.max(11, Math.floor(square ? Math.min(panelHeight, widest) : widest));
    lefts = new double[columns.size()];
    double x = (free - columns.size() * panelWidth) / 2;
    for (int column = 0; column < lefts.length; column++) {
      lefts[column] = x + gutters[column];
      x = lefts[column] + panelWidth;
    }
    bottom = top;
    rows(panels).forEach(this::addRow);
  }

  static List<List<Panel>> rows(List<Panel> panels) {
    return List.copyOf(Multimaps.asMap(Multimaps.index(panels, any -> any.place().row())).values());
  }

  static List<Integer> columns(List<Panel> panels) {
    return panels.stream().map(panel -> panel.place().column()).distinct().sorted().toList();
  }

  private int column(Panel panel) {
    return columns.indexOf(panel.place().column());
  }

  /** A frame for each panel, on a sheet that ends under the last row. */
  Sheet sheet() {
    return new Sheet(frames, new Drawing(width, bottom, labels));
  }

  /**
   * Whether the panel has a neighbour, so many rows down and columns to the right, with the same
   * property.
   */
  private boolean shares(Panel panel, int down, int right, Function<Panel, Object> property) {
    Panel.Place next = new Panel.Place(panel.place().row() + down, panel.place().column() + right);
    return panels.stream()
        .filter(other -> other.place().equals(next))
        .anyMatch(other -> property.apply(other).equals(property.apply(panel)));
  }

  private boolean numbered(Panel panel) {
    return !shares(panel, 0, -1, Panel::group);
  }

  private Drawing yLabel(Panel panel) {
    Text label = shares(panel, 0, -1, Panel::yLabel) ? Text.EMPTY : panel.yLabel();
    return TEXT.set(label.wrap(panelHeight, TEXT.size()), Anchor.UPWARD, panelHeight + 6);
  }

  private double ticksWidth(Panel panel) {
    return numbered(panel) ? Frame.TICK_GAP + yAxis(panel).labelWidth() : 0;
  }

  private double widestTicks(Panel panel) {
    return panels.stream()
        .filter(other -> other.place().column() == panel.place().column())
        .mapToDouble(this::ticksWidth)
        .max()
        .orElse(0);
  }

  private Frame.Strips strips(Panel panel) {
    Object group = panel.group();
    Stream<Panel> alike = panels.stream().filter(other -> other.group().equals(group));
    return Frame.Strips.of(alike.flatMap(other -> other.strays().stream()), panelHeight);
  }

  private Scale yAxis(Panel panel) {
    return yAxes.computeIfAbsent(
        panel.group(),
        group -> Scale.up(panel.y(), panelHeight, strips(panel), rooms.getOrDefault(group, 0.0)));
  }

  private void addRow(List<Panel> row) {
    List<Drawing> titles = row.stream().map(panel -> centred(panel.title())).toList();
    double top =
        bottom + (frames.isEmpty() ? 0 : 3) + Math.max(6, Drawing.row(titles, 0).height() + 2.5);
    List<Scale> xAxes = row.stream().map(panel -> Scale.across(panel.x(), panelWidth)).toList();
    int tickLines = xAxes.stream().mapToInt(Scale::labelLines).max().orElse(1);
    double belowTicks = top + panelHeight + Frame.TICK_GAP + tickLines * Scale.LABELS.line();
    bottom = belowTicks;
    for (int i = 0; i < row.size(); i++) {
      Panel panel = row.get(i);
      double left = lefts[column(panel)];
      double middle = left + panelWidth / 2;
      frames.add(
          Frame.of(panel, left, top, xAxes.get(i), yAxis(panel), numbered(panel), strips(panel)));
      labels.addAll(titles.get(i).at(RectangleAnchor.BOTTOM, middle, top - 2));
      if (!shares(panel, 1, 0, Panel::xLabel)) {
        Drawing label = centred(panel.xLabel());
        labels.addAll(label.at(RectangleAnchor.TOP, middle, belowTicks + 0.4));
        bottom = Math.max(bottom, belowTicks + label.height() + 1.5);
      }
      double besideTicks = left - widestTicks(panel) - 2;
      labels.addAll(yLabel(panel).at(RectangleAnchor.RIGHT, besideTicks, top + panelHeight / 2));
    }
    double belowLabels = bottom;
    for (Panel panel : rates ? row : List.<Panel>of()) {
      Drawing footer = LegendBox.across(Entry.rates(panel.series()), Math.max(40, panelWidth));
      labels.addAll(
          footer.at(RectangleAnchor.TOP, lefts[column(panel)] + panelWidth / 2, belowLabels));
      bottom = Math.max(bottom, belowLabels + footer.height());
    }
  }

  private Drawing centred(Text text) {
    return TEXT.wrap(text, Anchor.MIDDLE, panelWidth + 4);
  }
}
