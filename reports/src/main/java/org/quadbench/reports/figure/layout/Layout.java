package org.quadbench.reports.figure.layout;

import com.google.common.collect.ImmutableMap;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.jfree.chart.ui.RectangleAnchor;
import org.quadbench.report.FigureSpec.Legend;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Lettering;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Mark.Anchor;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.style.Entry;

/** Finds a size for the panels of one sheet, and places for its legends. */
final class Layout {
  /** The share of the width that a legend on the right may take. */
  static final double RIGHT_SHARE = 0.32;

  static final double MARGIN = 2;

  /** Rather than have lower panels, a figure grows beyond the height that was asked for. */
  private static final double LEAST_HEIGHT = 40;

  /** The shares of a panel's height that are given up for a legend: unasked, and when asked. */
  private static final double SOME = 0.25;

  private static final double MUCH = 0.7;
  private static final Lettering HEADING = new Lettering(9, 10.8);

  private final List<Panel> panels;
  private final double width;
  private final double height;
  private final List<Text> heading;
  private final Legends legends;

  /** The height is 0 if it follows from the panels. */
  Layout(List<Panel> panels, double width, double height, List<Text> headings) {
    this.panels = panels;
    this.width = width;
    this.height = height;
    heading =
        headings.stream()
            .flatMap(text -> text.wrap(width - 2 * MARGIN, HEADING.size()).stream())
            .toList();
    legends = Legends.of(panels);
  }

  Sheet sheet(Legend where) {
    Optional<Sheet> inside =
        switch (where) {
          case AUTO -> legends.disjoint() ? inside(SOME, Insets.CORNERS) : Optional.empty();
          case INSIDE -> inside(MUCH, Insets.CORNERS);
          case TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT ->
              inside(MUCH, List.of(RectangleAnchor.valueOf(where.name())));
          case BELOW, ABOVE, RIGHT, NONE, SEPARATE -> Optional.empty();
        };
    return inside.orElseGet(() -> outside(where));
  }

  /** A lone panel holds the whole legend. Several hold their series, with the notes below them. */
  private Optional<Sheet> inside(double share, List<RectangleAnchor> corners) {
    boolean lone = panels.size() == 1;
    if (legends.inside().stream().allMatch(List::isEmpty) && !(lone && share == MUCH)) {
      return Optional.empty();
    }
    Insets insets = new Insets(lone ? List.of(legends.all()) : legends.inside(), corners, share);
    return new Fitting(across(lone ? List.of() : legends.notes()), Legend.BELOW, false)
        .sheet(insets);
  }

  /**
   * One legend names the series. Rates that differ among panels stand in them, or else under them.
   */
  private Sheet outside(Legend where) {
    Drawing legend =
        switch (where) {
          case RIGHT -> LegendBox.column(legends.all(), RIGHT_SHARE * width);
          case NONE -> Drawing.EMPTY;
          case SEPARATE -> across(legends.remarks());
          default -> {
            Drawing together = across(legends.all());
            Drawing apart =
                Drawing.column(
                    List.of(across(legends.series()), across(legends.notes())), MARGIN, true);
            yield together.height() < apart.height() - 2 * MARGIN ? together : apart;
          }
        };
    if (where != Legend.SEPARATE && (!legends.ratesVary() || where == Legend.NONE)) {
      return new Fitting(legend, where, false).sheet();
    }
    List<List<Entry>> rates = panels.stream().map(panel -> Entry.rates(panel.series())).toList();
    return new Fitting(legend, where, false)
        .sheet(new Insets(rates, Insets.CORNERS, SOME))
        .orElseGet(() -> new Fitting(legend, where, true).sheet());
  }

  private Drawing across(List<Entry> entries) {
    return LegendBox.across(entries, width - 2 * MARGIN);
  }

  /** The panels with one legend beside them. */
  private final class Fitting {
    private final Drawing legend;
    private final boolean ratesUnder;
    private final double top = heading.isEmpty() ? 0 : heading.size() * HEADING.line() + MARGIN;

    /** What the legend takes above the panels, below them and on their right. */
    private final double above;

    private final double below;
    private final double right;
    private final double panelHeight;

    Fitting(Drawing legend, Legend side, boolean ratesUnder) {
      this.legend = legend;
      this.ratesUnder = ratesUnder;
      double depth = legend.height() > 0 ? legend.height() + MARGIN + 1 : 0;
      above = side == Legend.ABOVE ? depth : 0;
      below = side == Legend.ABOVE || side == Legend.RIGHT ? 0 : depth;
      right = side == Legend.RIGHT && depth > 0 ? legend.width() + 2 * MARGIN : 0;
      panelHeight = panelHeight();
    }

    private Sheet grid(double tall, Map<Object, Double> rooms) {
      return new PanelGrid(panels, width - right, top + above, tall, rooms, ratesUnder).sheet();
    }

    private Sheet grid(double tall) {
      return grid(tall, ImmutableMap.of());
    }

    private double panelHeight() {

      int rows = PanelGrid.rows(panels).size();
      int columns = PanelGrid.columns(panels).size();
      double shapely = (columns > 2 ? 0.8 : 0.7) * (width - right) / columns;
      double tall =
          Math.floor(Math.max(76, Math.min(shapely, rows > 2 ? 100 : rows > 1 ? 120 : 170)));
      for (int pass = 0; pass < 3 && height > 0; pass++) {
        double excess = grid(tall).labels().height() + below - height;
        tall = Math.max(LEAST_HEIGHT, Math.floor(tall - excess / rows));
      }
      if (panels.stream().anyMatch(Panel::square)) {
        DoubleUnaryOperator side = any -> grid(any).frames().get(0).x().length();
        return side.applyAsDouble(side.applyAsDouble(height > 0 ? tall : 170));
      }
      double lacking =
          right > 0 ? top + legend.height() + 2 * MARGIN - grid(tall).labels().height() : 0;
      return tall + Math.max(0, lacking / rows);
    }

    Sheet sheet() {
      return finish(grid(panelHeight));
    }

    /** With legends in the panels, if they find room. */
    Optional<Sheet> sheet(Insets insets) {
      return insets.place(rooms -> grid(panelHeight, rooms)).map(this::finish);
    }

    /** Adds the heading and the legend. */
    private Sheet finish(Sheet grid) {
      List<Mark> marks = new ArrayList<>(grid.labels().marks());
      Rectangle2D plots =
          grid.frames().stream().map(Frame::box).reduce(Rectangle2D::createUnion).orElseThrow();
      double half = Text.width(heading, HEADING.size()) / 2 + MARGIN;
      double middle = Math.max(half, Math.min(width - half, plots.getCenterX()));
      Drawing title = HEADING.set(heading, Anchor.MIDDLE, 2 * Math.min(middle, width - middle) - 2);
      marks.addAll(title.at(RectangleAnchor.TOP, middle, 1));
      double end = grid.labels().height();
      double beside = Math.max(top + MARGIN, plots.getCenterY() - legend.height() / 2);
      double y = right > 0 ? beside : (above > 0 ? top : end) + MARGIN;
      marks.addAll(legend.at(RectangleAnchor.TOP, right > 0 ? width - right / 2 : width / 2, y));
      double bottom = Math.max(end + below, right > 0 ? y + legend.height() + MARGIN : 0);
      return new Sheet(
          grid.frames(), new Drawing(width, bottom < height + 0.01 ? height : bottom, marks));
    }
  }
}
