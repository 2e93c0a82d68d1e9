package org.quadbench.reports.figure;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Report;
import org.quadbench.reports.figure.layout.Layout;
import org.quadbench.reports.figure.panels.CurvePanels;
import org.quadbench.reports.figure.panels.NodePanels;
import org.quadbench.reports.figure.panels.Panels;
import org.quadbench.reports.figure.panels.Styles;

/** Lays out the figures of a report. It remembers the last report's, as every format wants them. */
public final class Figures {

  private WeakReference<Report> last = new WeakReference<>(null);
  private List<Figure> figures = List.of();

  /** The figures that the report asks for, or else one for each metric. */
  @SuppressWarnings("ReferenceEquality") // equals() would compare every number
  public synchronized List<Figure> of(Report report) {
    if (last.get() != report) {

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
    List<Figure> figures = new ArrayList<>();
    for (Layout.Sheet sheet : Layout.sheets(panels, spec.page())) {
      String name = spec.name() + (figures.isEmpty() ? "" : "+" + (figures.size() + 1));
      figures.add(
          new Figure(
              name,
              panels.caption(),
              sheet.frames(),
              sheet.furniture(),
              sheet.drawing(spec.page().width())));
    }
    return figures;
  }
}
