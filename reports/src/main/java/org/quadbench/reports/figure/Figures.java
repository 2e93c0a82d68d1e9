package org.quadbench.reports.figure;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.figure.Arrangement.Cell;
import org.quadbench.reports.figure.Grid.Slot;

/** Lays out the figures of a report. It remembers the last report's, as every format wants them. */
public final class Figures {
  private static final double LEAST_PANEL_WIDTH = 95;

  /** A figure with more rows of panels goes on in NAME+2, NAME+3 and so on. */
  private static final int MOST_ROWS = 6;

  private WeakReference<Report> last = new WeakReference<>(null);
  private List<Figure> figures = List.of();

  /** The figures that the report asks for, or else one for each metric. */
  @SuppressWarnings("ReferenceEquality") // equals() would compare every number
  public synchronized List<Figure> of(Report report) {
    if (last.get() != report) {
      // Without this, Java 2D opens whatever display the environment names.
      System.getProperties().putIfAbsent("java.awt.headless", "true");
      Styles styles = new Styles(report);
      // Every figure of curves takes its styles before any figure of nodes is drawn.
      Map<FigureSpec, Panels> panels = new LinkedHashMap<>();
      for (FigureSpec spec : specs(report)) {
        panels.put(
            spec,
            switch (spec.content()) {
              case CURVES -> new CurvePanels(report, spec, styles);
              case NODES -> new NodePanels(report, spec, styles);
            });
      }
      figures =
          panels.entrySet().stream()
              .flatMap(one -> sheets(one.getKey(), one.getValue()).stream())
              .toList();
      last = new WeakReference<>(report);
    }
    return figures;
  }

  private static List<FigureSpec> specs(Report report) {
    return report.figures().isEmpty()
        ? report.curves().stream()
            .map(curve -> curve.name().metric())
            .distinct()
            .map(FigureSpec::of)
            .toList()
        : report.figures();
  }

  private static List<Figure> sheets(FigureSpec spec, Panels panels) {
    Page page = spec.page();
    double width =
        page.width() * (page.legend() == FigureSpec.Legend.RIGHT ? 1 - Layout.RIGHT_SHARE : 1);
    List<List<Optional<Cell>>> grid =
        panels.arrangement().grid(Math.max(1, (int) (width / LEAST_PANEL_WIDTH)));
    List<Figure> sheets = new ArrayList<>();
    for (List<List<Optional<Cell>>> rows : Arrangement.evenly(grid, MOST_ROWS)) {
      Layout.Sheet sheet = new Layout(slots(rows, panels), page).sheet();
      List<Mark> marks = new ArrayList<>();
      sheet.frames().forEach(frame -> marks.addAll(frame.marks()));
      marks.addAll(sheet.furniture());
      sheets.add(
          new Figure(
              spec.name() + (sheets.isEmpty() ? "" : "+" + (sheets.size() + 1)),
              panels.caption(),
              sheet.frames(),
              sheet.furniture(),
              new Drawing(page.width(), sheet.height(), marks)));
    }
    return sheets;
  }

  /** Kin in one row form a group, which has one pair of axes. */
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
}
