package org.quadbench.reports;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quadbench.report.Report;
import org.quadbench.reports.document.Document;
import org.quadbench.reports.figure.Figure;
import org.quadbench.reports.figure.Figures;
import org.quadbench.reports.format.Booktabs;
import org.quadbench.reports.format.Pdf;
import org.quadbench.reports.format.Pgfplots;
import org.quadbench.reports.format.Png;
import org.quadbench.reports.format.Svg;
import org.quadbench.reports.table.ResultTables;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.ReportFormat;

/** The built-in report formats. */
public final class ReportsPlugin implements Plugin {
  private @Nullable Figures figures;

  /** For {@link java.util.ServiceLoader}. */
  public ReportsPlugin() {}

  @Override
  public List<Definition<?>> definitions() {
    return List.of(
        format(
            "pdf",
            "figures/NAME.pdf: vector, with real text in an embedded font",
            arguments -> each("pdf", figure -> Pdf.of(figure.name(), List.of(figure.drawing())))),
        format(
            "png",
            "figures/NAME.png, at 300 dpi",
            arguments -> each("png", figure -> Png.of(figure.drawing()))),
        format(
            "svg",
            "figures/NAME.svg, with real text",
            arguments -> each("svg", figure -> Svg.of(figure.drawing()))),
        format(
            "pgfplots",
            "figures/NAME.tex: pgfplots source, in the paper's own typeface",
            arguments -> each("tex", Pgfplots::of)),
        format(
            "booktabs",
            "tables/rates.tex and tables/errors.tex, for the booktabs package",
            arguments -> ReportsPlugin::tables),
        format(
            "report",
            "report.pdf: figures, ranking, rates, theory checks, gaps, references and how to reproduce",
            arguments -> this::document));
  }

  @Override
  public int contract() {
    return CONTRACT;
  }

  private static Definition<ReportFormat> format(
      String name, String summary, Function<Arguments, ReportFormat> maker) {
    return Definition.of(Kind.FORMAT, name, summary, maker);
  }

  private synchronized Figures figures() {
    if (figures == null) {
      // Without this, Java 2D opens whatever display the environment names.
      System.getProperties().putIfAbsent("java.awt.headless", "true");
      figures = new Figures();
    }
    return figures;
  }

  private interface Encoding {
    byte[] of(Figure figure) throws IOException;
  }

  private ReportFormat each(String extension, Encoding encoding) {
    return (report, output) -> {
      for (Figure figure : figures().of(report)) {
        output.put(figure.path(extension), encoding.of(figure));
      }
    };
  }

  private static void tables(Report report, ReportFormat.Output output) throws IOException {
    ResultTables tables = new ResultTables(report);
    output.put("tables/rates.tex", Booktabs.of(tables.rates()));
    output.put("tables/errors.tex", Booktabs.of(tables.errors()));
  }

  private void document(Report report, ReportFormat.Output output) throws IOException {
    output.put("report.pdf", Pdf.of(report.title(), Document.of(report, figures().of(report))));
  }
}
