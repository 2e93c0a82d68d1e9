package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.PanelGrid.Slot;
import org.quadbench.reports.figure.panels.Arrangement;
import org.quadbench.reports.figure.panels.Arrangement.Cell;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.panels.Panels;

/** Deals the panels of a figure onto sheets. */
public final class Sheets {
  private static final double LEAST_PANEL_WIDTH = 95;

  /** A figure with more rows of panels goes on in another sheet. */
  private static final int MOST_ROWS = 6;

  /** What a row needs of a figure's height, with its title and ticks. */
  private static final double LEAST_ROW_HEIGHT = 85;

  /** The widths of a panel on its own: one of several side by side, and the only one. */
  private static final double NARROW = 190;

  private static final double WIDE = 250;

  private final Panels panels;
  private final Page page;
  private final List<List<Slot>> sheets;

  public Sheets(Panels panels, Page page) {
    this.panels = panels;
    this.page = page;
    double width =
        page.width()
            / page.zoom()
            * (page.legend() == FigureSpec.Legend.RIGHT ? 1 - Layout.RIGHT_SHARE : 1);
    // A slide cannot grow, so what does not fit goes on to the next.
    boolean slide = 9 * page.width() == 16 * page.height();
    int rows =
        slide ? Math.max(1, (int) (page.height() / page.zoom() / LEAST_ROW_HEIGHT)) : MOST_ROWS;
    sheets =
        Arrangement.evenly(
                panels.arrangement().grid(Math.max(1, (int) (width / LEAST_PANEL_WIDTH))), rows)
            .stream()
            .map(this::slots)
            .toList();
  }

  /** The sheets as they are printed, under some lines of heading. */
  public List<Sheet> printed(List<Text> headings) {
    return sheets.stream()
        .map(
            slots ->
                new Layout(slots, page.width() / page.zoom(), page.height() / page.zoom(), headings)
                    .sheet(page.legend()))
        .toList();
  }

  /** The legend of all sheets on one of its own, no wider than they are. */
  public Sheet legend() {
    Legends legends = new Legends(sheets.stream().flatMap(List::stream).map(Slot::panel).toList());
    LegendBox box =
        LegendBox.across(legends.keys(), page.width() / page.zoom() - 2 * Layout.MARGIN);
    return new Sheet(
        box.width() + 2 * Layout.MARGIN,
        box.height() + 2 * Layout.MARGIN,
        List.of(),
        box.at(Layout.MARGIN, Layout.MARGIN));
  }

  /** Each panel on a sheet of its own without a legend, for a page that arranges them itself. */
  public List<Sheet> apart() {
    double width = columns() > 1 ? NARROW : WIDE;
    return sheets.stream()
        .flatMap(List::stream)
        .map(
            slot ->
                new Layout(List.of(new Slot(0, 0, slot.panel())), width, 0, List.of())
                    .sheet(FigureSpec.Legend.NONE))
        .toList();
  }

  /** The most panels in a row. */
  public int columns() {
    return sheets.stream().mapToInt(PanelGrid::columns).max().orElse(1);
  }

  /** Panels of one row share their axes if they show the same kind of values. */
  private List<Slot> slots(List<List<Optional<Cell>>> rows) {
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
}
