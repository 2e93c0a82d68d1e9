package org.quadbench.reports.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.figure.Grid.Slot;

/** Finds a size for the panels of one sheet, and a place for its legend. */
final class Layout {
  /** The share of the width that a legend on the right may take. */
  static final double RIGHT_SHARE = 0.32;

  /** Rather than have lower panels, a figure grows beyond the height that was asked for. */
  private static final double LEAST_HEIGHT = 40;

  private static final double MARGIN = 2;

  private final List<Slot> slots;
  private final Page page;
  private final List<Entry> series;
  private final List<Entry> notes;

  /** All of a sheet but its name. */
  record Sheet(double height, List<Frame> frames, List<Mark> furniture) {}

  Layout(List<Slot> slots, Page page) {
    this.slots = slots;
    this.page = page;
    series = Entry.merge(slots.stream().map(slot -> slot.panel().series()).toList());
    notes = Entry.merge(slots.stream().map(slot -> slot.panel().notes()).toList());
  }

  Sheet sheet() {
    return switch (page.legend()) {
      case AUTO -> inside(0.25).orElseGet(() -> stacked(false));
      case INSIDE -> inside(0.7).orElseGet(() -> stacked(false));
      case BELOW -> stacked(false);
      case ABOVE -> stacked(true);
      case RIGHT -> right();
      case NONE -> sheet(grid(page.width(), 0, height(page.width(), 0)), 0, List.of());
    };
  }

  private Grid grid(double width, double top, double panelHeight) {
    return new Grid(slots, width, top, panelHeight, new TreeMap<>());
  }

  /** The height of the panels, when a legend takes {@code taken} of the sheet's. */
  private double height(double width, double taken) {
    int rows = Grid.rows(slots);
    int columns = Grid.columns(slots);
    double cell = width / columns;
    double height =
        Math.max(
            76,
            Math.min(columns > 2 ? 0.8 * cell : 0.7 * cell, rows > 2 ? 100 : rows > 1 ? 120 : 170));
    boolean square = slots.stream().allMatch(slot -> slot.panel().square());
    for (int pass = 0; pass < 3 && page.height() > 0; pass++) {
      double excess = grid(width, 0, height).bottom() + taken - page.height();
      height = Math.max(LEAST_HEIGHT, height - excess / rows);
    }
    if (square) {
      double most = page.height() > 0 ? height : 170;
      height = grid(width, 0, grid(width, 0, most).panelWidth()).panelWidth();
    }
    return height;
  }

  private Sheet sheet(Grid grid, double bottom, List<Mark> legends) {
    List<Mark> furniture = new ArrayList<>(grid.labels());
    furniture.addAll(legends);
    double height = Math.max(grid.bottom(), bottom);
    return new Sheet(
        height < page.height() + 0.01 ? page.height() : height, grid.frames(), furniture);
  }

  /**
   * A lone panel holds the whole legend; several hold their rates, with the notes below them all.
   */
  private Optional<Sheet> inside(double share) {
    boolean lone = slots.size() == 1;
    boolean alike = !lone && series.stream().noneMatch(Entry::hasRates);
    if (series.isEmpty() || (alike && page.legend() == FigureSpec.Legend.AUTO)) {
      return Optional.empty();
    }
    Insets insets = new Insets(slots, panel -> lone ? all() : panel.series());
    List<Legend> below =
        lone || notes.isEmpty()
            ? List.of()
            : List.of(Legend.across(notes, page.width() - 2 * MARGIN));
    double height = height(page.width(), height(below));
    return insets
        .rooms(grid(page.width(), 0, height), share)
        .map(rooms -> new Grid(slots, page.width(), 0, height, rooms))
        .flatMap(
            grid ->
                insets
                    .marks(grid)
                    .map(
                        marks ->
                            Stream.concat(marks.stream(), centred(below, grid.bottom()).stream())
                                .toList())
                    .map(marks -> sheet(grid, grid.bottom() + height(below), marks)));
  }

  private List<Entry> all() {
    return Stream.concat(series.stream(), notes.stream()).toList();
  }

  private Sheet stacked(boolean above) {
    double width = page.width() - 2 * MARGIN;
    List<Legend> together = List.of(Legend.across(all(), width));
    List<Legend> apart = List.of(Legend.across(series, width), Legend.across(notes, width));
    List<Legend> legends = height(together) < height(apart) - 2 * MARGIN ? together : apart;
    double taken = height(legends);
    Grid grid = grid(page.width(), above ? taken : 0, height(page.width(), taken));
    return sheet(
        grid, grid.bottom() + (above ? 0 : taken), centred(legends, above ? 0 : grid.bottom()));
  }

  private static double height(List<Legend> legends) {
    double height =
        legends.stream()
            .filter(legend -> legend.height() > 0)
            .mapToDouble(legend -> legend.height() + MARGIN)
            .sum();
    return height > 0 ? height + 1 : 0;
  }

  private List<Mark> centred(List<Legend> legends, double top) {
    List<Mark> marks = new ArrayList<>();
    double y = top;
    for (Legend legend : legends) {
      marks.addAll(legend.at((page.width() - legend.width()) / 2, y + MARGIN));
      y += legend.height() > 0 ? legend.height() + MARGIN : 0;
    }
    return marks;
  }

  private Sheet right() {
    Legend legend = Legend.column(all(), RIGHT_SHARE * page.width());
    double width = page.width() - legend.width() - 2 * MARGIN;
    double height = height(width, 0);
    double lacking = legend.height() + 2 * MARGIN - grid(width, 0, height).bottom();
    Grid grid = grid(width, 0, height + Math.max(0, lacking / Grid.rows(slots)));
    double middle =
        (grid.frames().get(0).top() + grid.frames().get(slots.size() - 1).box().getMaxY()) / 2;
    double top = Math.max(MARGIN, middle - legend.height() / 2);
    return sheet(grid, top + legend.height() + MARGIN, legend.at(width + MARGIN, top));
  }
}
