package org.quadbench.reports.figure;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.Sheet;
import org.quadbench.reports.figure.layout.Sheets;
import org.quadbench.reports.figure.panels.Panels;
import org.quadbench.reports.naming.Caveats;

/** Lays out the figures of a report. It remembers the last report's, as every format wants them. */
public final class Figures {
  private WeakReference<Report> last = new WeakReference<>(null);
  private List<Figure> figures = List.of();

  /** The figures that the report asks for, or else one for each metric. */
  @SuppressWarnings("ReferenceEquality") // equals() would compare every number
  public synchronized List<Figure> of(Report report) {
    if (last.get() != report) {
      figures = layOut(report, false);
      last = new WeakReference<>(report);
    }
    return figures;
  }

  /** The same with the methods' labels in LaTeX, which need other room than their plain ones. */
  public List<Figure> forLatex(Report report) {
    return report.presentation().methods().stream().allMatch(look -> look.tex().isEmpty())
        ? of(report)
        : layOut(report, true);
  }

  static List<FigureSpec> specs(Report report) {
    return report.figures().isEmpty()
        ? report.curves().stream()
            .map(curve -> curve.name().metric())
            .distinct()
            .map(FigureSpec::of)
            .toList()
        : report.figures();
  }

  /** The caption of some panels, which says so if trials are missing. */
  static Text caption(Report report, Panels panels) {
    return Text.join(" ", List.of(panels.caption(), Caveats.partial(report)));
  }

  private static List<Figure> layOut(Report report, boolean latex) {
    Function<FigureSpec, Panels> maker = Panels.of(report, latex);
    List<Figure> figures = new ArrayList<>();
    for (FigureSpec spec : specs(report)) {
      Panels panels = maker.apply(spec);
      Page page = spec.page();
      Sheets sheets = new Sheets(panels, page);
      Text caption = caption(report, panels);
      int number = 0;
      for (Sheet sheet : sheets.printed(List.of(Text.of(page.title()), Caveats.partial(report)))) {
        number++;
        figures.add(figure(spec.name() + (number > 1 ? "+" + number : ""), caption, sheet, page));
      }
      if (page.legend() == FigureSpec.Legend.SEPARATE) {
        figures.add(figure(spec.name() + "-legend", Text.EMPTY, sheets.legend(), page));
      }
    }
    return figures;
  }

  private static Figure figure(String name, Text caption, Sheet sheet, Page page) {
    return new Figure(name, caption, sheet.frames(), sheet.furniture(), sheet.drawing(page.zoom()));
  }
}
