package org.quadbench.reports.figure.layout;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jfree.chart.ui.RectangleAnchor;
import org.quadbench.report.FigureSpec;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Mark.Anchor;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.PanelGrid.Room;
import org.quadbench.reports.figure.layout.PanelGrid.Slot;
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
  private static final double HEADING_SIZE = 9;
  private static final double HEADING_LINE = Mark.LEADING * HEADING_SIZE;

  private final List<Slot> slots;
  private final double width;
  private final double height;
  private final List<Text> heading;
  private final Legends legends;

  /** The legends around the panels. */
  private record Surround(List<LegendBox> above, List<LegendBox> below, LegendBox right) {
    static Surround of(List<LegendBox> boxes, boolean above) {
      return new Surround(
          above ? boxes : List.of(), above ? List.of() : boxes, LegendBox.column(List.of(), 0));
    }
  }

  /** The height is 0 if it follows from the panels. */
  Layout(List<Slot> slots, double width, double height, List<Text> headings) {
    this.slots = slots;
    this.width = width;
    this.height = height;
    heading =
        headings.stream()
            .flatMap(text -> text.wrap(width - 2 * MARGIN, HEADING_SIZE).stream())
            .toList();
    legends = new Legends(slots.stream().map(Slot::panel).toList());
  }

  Sheet sheet(FigureSpec.Legend where) {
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
    boolean lone = slots.size() == 1;
    List<Entry> all = concat(legends.series(), legends.notes());
    if (legends.inside().stream().allMatch(List::isEmpty) && !(lone && share == MUCH)) {
      return Optional.empty();
    }
    Insets insets = new Insets(slots, lone ? List.of(all) : legends.inside(), corners);
    Surround around = stacked(List.of(), lone ? List.of() : legends.notes(), false);
    Optional<Sheet> clear = with(insets, around, share);
    if (clear.isPresent() || corners.size() > 1) {
      return clear;
    }
    PanelGrid grid =
        grid(around, panelHeight(around, Layout::nothing), new TreeMap<>(), Layout::nothing);
    return insets.marks(grid, true).map(marks -> finish(around, grid, marks));
  }

  /**
   * One legend names the series. Rates that differ among panels stand in them, or else under them.
   */
  private Sheet outside(FigureSpec.Legend where) {
    Surround around =
        switch (where) {
          case RIGHT ->
              new Surround(
                  List.of(),
                  List.of(),
                  LegendBox.column(concat(legends.series(), legends.notes()), RIGHT_SHARE * width));
          case NONE -> stacked(List.of(), List.of(), false);
          case SEPARATE -> stacked(List.of(), legends.remarks(), false);
          default -> stacked(legends.series(), legends.notes(), where == FigureSpec.Legend.ABOVE);
        };
    boolean apart =
        where == FigureSpec.Legend.SEPARATE
            || (legends.ratesVary() && where != FigureSpec.Legend.NONE);
    Function<Panel, List<Entry>> rates =
        apart ? panel -> Entry.rates(panel.series()) : Layout::nothing;
    Insets insets =
        new Insets(slots, slots.stream().map(Slot::panel).map(rates).toList(), Insets.CORNERS);
    return (apart ? with(insets, around, SOME) : Optional.<Sheet>empty())
        .orElseGet(
            () ->
                finish(
                    around,
                    grid(around, panelHeight(around, rates), new TreeMap<>(), rates),
                    List.of()));
  }

  private Optional<Sheet> with(Insets insets, Surround around, double share) {
    double panelHeight = panelHeight(around, Layout::nothing);
    return insets
        .rooms(grid(around, panelHeight, new TreeMap<>(), Layout::nothing), share)
        .map(rooms -> grid(around, panelHeight, rooms, Layout::nothing))
        .flatMap(grid -> insets.marks(grid, false).map(marks -> finish(around, grid, marks)));
  }

  private static List<Entry> nothing(Panel panel) {
    return List.of();
  }

  private static List<Entry> concat(List<Entry> some, List<Entry> more) {
    return Stream.concat(some.stream(), more.stream()).toList();
  }

  private Surround stacked(List<Entry> series, List<Entry> notes, boolean above) {
    double room = width - 2 * MARGIN;
    List<LegendBox> together = List.of(LegendBox.across(concat(series, notes), room));
    List<LegendBox> apart = List.of(LegendBox.across(series, room), LegendBox.across(notes, room));
    return Surround.of(height(together) < height(apart) - 2 * MARGIN ? together : apart, above);
  }

  private static double height(List<LegendBox> boxes) {
    double height =
        boxes.stream()
            .filter(box -> box.height() > 0)
            .mapToDouble(box -> box.height() + MARGIN)
            .sum();
    return height > 0 ? height + 1 : 0;
  }

  private double headingHeight() {
    return heading.isEmpty() ? 0 : heading.size() * HEADING_LINE + MARGIN;
  }

  private double panelsWidth(Surround around) {
    return around.right.height() > 0 ? width - around.right.width() - 2 * MARGIN : width;
  }

  private PanelGrid grid(
      Surround around,
      double panelHeight,
      Map<Integer, Room> rooms,
      Function<Panel, List<Entry>> footers) {
    return new PanelGrid(
        slots,
        panelsWidth(around),
        headingHeight() + height(around.above),
        panelHeight,
        rooms,
        footers);
  }

  private double panelHeight(Surround around, Function<Panel, List<Entry>> footers) {
    DoubleFunction<PanelGrid> trial = tried -> grid(around, tried, new TreeMap<>(), footers);
    int rows = PanelGrid.rows(slots);
    int columns = PanelGrid.columns(slots);
    double cell = panelsWidth(around) / columns;
    double panel =
        Math.floor(
            Math.max(
                76,
                Math.min((columns > 2 ? 0.8 : 0.7) * cell, rows > 2 ? 100 : rows > 1 ? 120 : 170)));
    for (int pass = 0; pass < 3 && height > 0; pass++) {
      double excess = trial.apply(panel).bottom() + height(around.below) - height;
      panel = Math.max(LEAST_HEIGHT, Math.floor(panel - excess / rows));
    }
    if (slots.stream().anyMatch(slot -> slot.panel().square())) {
      return trial.apply(trial.apply(height > 0 ? panel : 170).panelWidth()).panelWidth();
    }
    double lacking =
        around.right.height() > 0
            ? headingHeight() + around.right.height() + 2 * MARGIN - trial.apply(panel).bottom()
            : 0;
    return panel + Math.max(0, lacking / rows);
  }

  private Sheet finish(Surround around, PanelGrid grid, List<Mark> insets) {
    List<Mark> marks = new ArrayList<>(grid.labels());
    marks.addAll(insets);
    Rectangle2D panels =
        grid.frames().stream().map(Frame::box).reduce(Rectangle2D::createUnion).orElseThrow();
    for (int i = 0; i < heading.size(); i++) {
      double half = heading.get(i).width(HEADING_SIZE) / 2 + MARGIN;
      double middle = Math.max(half, Math.min(width - half, panels.getCenterX()));
      marks.add(
          new Mark.Label(
              heading.get(i),
              middle,
              (i + 1) * HEADING_LINE - 1,
              HEADING_SIZE,
              Anchor.MIDDLE,
              2 * Math.min(middle, width - middle)));
    }
    centre(around.above, headingHeight(), marks);
    centre(around.below, grid.bottom(), marks);
    double top =
        Math.max(headingHeight() + MARGIN, panels.getCenterY() - around.right.height() / 2);
    marks.addAll(around.right.at(panelsWidth(around) + MARGIN, top));
    double bottom =
        Math.max(grid.bottom() + height(around.below), top + around.right.height() + MARGIN);
    return new Sheet(width, bottom < height + 0.01 ? height : bottom, grid.frames(), marks);
  }

  private void centre(List<LegendBox> boxes, double top, List<Mark> marks) {
    double y = top;
    for (LegendBox box : boxes) {
      marks.addAll(box.at((width - box.width()) / 2, y + MARGIN));
      y += box.height() > 0 ? box.height() + MARGIN : 0;
    }
  }
}
