package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.figure.layout.PanelGrid.Slot;
import org.quadbench.reports.figure.panels.Arrangement;
import org.quadbench.reports.figure.panels.Arrangement.Cell;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.panels.Panels;
import org.quadbench.reports.figure.style.Entry;

/** Finds a size for the panels of one sheet, and a place for its legend. */
public final class Layout {
  private static final double LEAST_PANEL_WIDTH = 95;

  /** A figure with more rows of panels goes on in another sheet. */
  private static final int MOST_ROWS = 6;

  /** The share of the width that a legend on the right may take. */
  private static final double RIGHT_SHARE = 0.32;

  /** Rather than have lower panels, a figure grows beyond the height that was asked for. */
  private static final double LEAST_HEIGHT = 40;

  private static final double MARGIN = 2;

  private final List<Slot> slots;
  private final Page page;
  private final List<Entry> series;
  private final List<Entry> notes;

  /** The panels of one file, and their titles, labels and legends. */
  public record Sheet(double height, List<Frame> frames, List<Mark> furniture) {
    /** All of it as marks. */
    public Drawing drawing(double width) {
      return new Drawing(
          width,
          height,
          Stream.concat(
                  frames.stream().flatMap(frame -> frame.marks().stream()), furniture.stream())
              .toList());
    }
  }

  private Layout(List<Slot> slots, Page page) {
    this.slots = slots;
    this.page = page;
    series = Entry.merge(slots.stream().map(slot -> slot.panel().series()).toList());
    notes = Entry.merge(slots.stream().map(slot -> slot.panel().notes()).toList());
  }

  /** The sheets of a figure. */
  public static List<Sheet> sheets(Panels panels, Page page) {
    double width = page.width() * (page.legend() == FigureSpec.Legend.RIGHT ? 1 - RIGHT_SHARE : 1);
    List<List<Optional<Cell>>> grid =
        panels.arrangement().grid(Math.max(1, (int) (width / LEAST_PANEL_WIDTH)));
    return Arrangement.evenly(grid, MOST_ROWS).stream()
        .map(rows -> new Layout(slots(rows, panels), page).sheet())
        .toList();
  }

  /** Panels of one row share their axes if they show the same kind of values. */
  private static List<Slot> slots(List<List<Optional<Cell>>> rows, Panels panels) {
    List<Slot> slots = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      List<Optional<Cell>> line = rows.get(row);
      Map<Object, List<Integer>> kin = new LinkedHashMap<>();
      for (int column = 0; column < line.size(); column++) {
        if (line.get(column).isPresent()) {
          kin.computeIfAbsent(panels.kinship(line.get(column).get()), key -> new ArrayList<>())
              .add(column);
        }
      }
      for (List<Integer> columns : kin.values()) {
        List<Panel> group =
            panels.of(
                columns.stream().map(column -> line.get(column).orElseThrow()).toList(),
                slots.size());
        for (int i = 0; i < group.size(); i++) {
          slots.add(new Slot(row, columns.get(i), group.get(i)));
        }
      }
    }
    slots.sort(Comparator.comparingInt(Slot::row).thenComparingInt(Slot::column));
    return slots;
  }

  private Sheet sheet() {
    return switch (page.legend()) {
      case AUTO -> inside(0.25).orElseGet(() -> stacked(false));
      case INSIDE -> inside(0.7).orElseGet(() -> stacked(false));
      case BELOW -> stacked(false);
      case ABOVE -> stacked(true);
      case RIGHT -> right();
      case NONE -> sheet(grid(page.width(), 0, height(page.width(), 0)), 0, List.of());
    };
  }

  private PanelGrid grid(double width, double top, double panelHeight) {
    return new PanelGrid(slots, width, top, panelHeight, new TreeMap<>());
  }

  /** The height of the panels, when a legend takes {@code taken} of the sheet's. */
  private double height(double width, double taken) {
    int rows = PanelGrid.rows(slots);
    int columns = PanelGrid.columns(slots);
    double cell = width / columns;
    double height =
        Math.max(
            76,
            Math.min(columns > 2 ? 0.8 * cell : 0.7 * cell, rows > 2 ? 100 : rows > 1 ? 120 : 170));
    boolean square = slots.stream().allMatch(slot -> slot.panel().square());
    for (int pass = 0; pass < 3 && page.height() > 0; pass++) {
      double excess = grid(width, 0, height).bottom() + taken - page.height();
      height = Math.max(LEAST_HEIGHT, Math.floor(Math.floor(height) - excess / rows));
    }
    if (square) {
      double most = page.height() > 0 ? height : 170;
      height = grid(width, 0, grid(width, 0, most).panelWidth()).panelWidth();
    }
    return height;
  }

  private Sheet sheet(PanelGrid grid, double bottom, List<Mark> legends) {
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
    List<LegendBox> below =
        lone || notes.isEmpty()
            ? List.of()
            : List.of(LegendBox.across(notes, page.width() - 2 * MARGIN));
    double height = height(page.width(), height(below));
    return insets
        .rooms(grid(page.width(), 0, height), share)
        .map(rooms -> new PanelGrid(slots, page.width(), 0, height, rooms))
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
    List<LegendBox> together = List.of(LegendBox.across(all(), width));
    List<LegendBox> apart =
        List.of(LegendBox.across(series, width), LegendBox.across(notes, width));
    List<LegendBox> legends = height(together) < height(apart) - 2 * MARGIN ? together : apart;
    double taken = height(legends);
    PanelGrid grid = grid(page.width(), above ? taken : 0, height(page.width(), taken));
    return sheet(
        grid, grid.bottom() + (above ? 0 : taken), centred(legends, above ? 0 : grid.bottom()));
  }

  private static double height(List<LegendBox> legends) {
    double height =
        legends.stream()
            .filter(legend -> legend.height() > 0)
            .mapToDouble(legend -> legend.height() + MARGIN)
            .sum();
    return height > 0 ? height + 1 : 0;
  }

  private List<Mark> centred(List<LegendBox> legends, double top) {
    List<Mark> marks = new ArrayList<>();
    double y = top;
    for (LegendBox legend : legends) {
      marks.addAll(legend.at((page.width() - legend.width()) / 2, y + MARGIN));
      y += legend.height() > 0 ? legend.height() + MARGIN : 0;
    }
    return marks;
  }

  private Sheet right() {
    LegendBox legend = LegendBox.column(all(), RIGHT_SHARE * page.width());
    double width = page.width() - legend.width() - 2 * MARGIN;
    double height = height(width, 0);
    double lacking = legend.height() + 2 * MARGIN - grid(width, 0, height).bottom();
    PanelGrid grid = grid(width, 0, height + Math.max(0, lacking / PanelGrid.rows(slots)));
    double middle =
        (grid.frames().get(0).top() + grid.frames().get(slots.size() - 1).box().getMaxY()) / 2;
    double top = Math.max(MARGIN, middle - legend.height() / 2);
    return sheet(grid, top + legend.height() + MARGIN, legend.at(width + MARGIN, top));
  }
}
