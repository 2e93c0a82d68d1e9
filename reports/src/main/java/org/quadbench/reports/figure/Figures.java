package org.quadbench.reports.figure;

import com.google.common.cache.CacheBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.report.FigureSpec.Statistic;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.Sheet;
import org.quadbench.reports.figure.layout.Sheets;
import org.quadbench.reports.figure.panels.Panels;

/** Lays out the figures of a report. */
public final class Figures {
  /**
   * Every format wants the same figures, so the last report's are kept. Weak keys go by identity.
   */
  private static final ConcurrentMap<Report, List<Figure>> KEPT =
      CacheBuilder.newBuilder().weakKeys().maximumSize(1).<Report, List<Figure>>build().asMap();

  private Figures() {}

  /** The figures that the report asks for, or else one for each metric. */
  public static List<Figure> of(Report report) {
    return KEPT.computeIfAbsent(report, key -> layOut(key, false));
  }

  /** The same with the methods' labels in LaTeX, which need other room than their plain ones. */
  public static List<Figure> forLatex(Report report) {
    return report.presentation().methods().stream().allMatch(look -> look.tex().isEmpty())
        ? of(report)
        : layOut(report, true);
  }

  /** What the figures are to show. */
  public static List<FigureSpec> specs(Report report) {
    Stream<String> metrics =
        report.curves().stream().map(curve -> curve.name().metric()).distinct();
    return report.figures().isEmpty() ? metrics.map(FigureSpec::of).toList() : report.figures();
  }

  private static List<Figure> layOut(Report report, boolean latex) {
    BiFunction<FigureSpec, Statistic, Panels> maker = Panels.of(report, latex);
    List<Figure> figures = new ArrayList<>();
    for (FigureSpec spec : specs(report)) {
      Panels panels = maker.apply(spec, spec.curves().statistic());
      Page page = spec.page();
      Sheets sheets = Sheets.of(panels, page);
      int number = 0;
      for (Sheet sheet : sheets.printed(List.of(Text.of(page.title()), Text.of(report.caveat())))) {
        String name = spec.name() + (++number > 1 ? "+" + number : "");
        figures.add(new Figure(name, panels.caption(), sheet, sheet.drawing(), page.zoom()));
      }
      if (page.legend() == FigureSpec.Legend.SEPARATE) {
        Sheet sheet = sheets.legend();
        figures.add(
            new Figure(spec.name() + "-legend", Text.EMPTY, sheet, sheet.drawing(), page.zoom()));
      }
    }
    return figures;
  }
}
