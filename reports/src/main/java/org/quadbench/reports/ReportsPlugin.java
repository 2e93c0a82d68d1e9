package org.quadbench.reports;

import java.io.IOException;
import java.util.List;
import org.quadbench.report.Report;
import org.quadbench.reports.document.Bibliography;
import org.quadbench.reports.document.Pages;
import org.quadbench.reports.figure.Figure;
import org.quadbench.reports.figure.Figures;
import org.quadbench.reports.format.Booktabs;
import org.quadbench.reports.format.Latex;
import org.quadbench.reports.format.Pdf;
import org.quadbench.reports.format.Pgfplots;
import org.quadbench.reports.format.Png;
import org.quadbench.reports.format.Svg;
import org.quadbench.reports.html.Html;
import org.quadbench.reports.table.ResultTables;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.ReportFormat;

/** The built-in report formats. */
public final class ReportsPlugin implements Plugin {
  /** For {@link java.util.ServiceLoader}. */
  public ReportsPlugin() {}

  @Override
  public List<Definition<?>> definitions() {
    return List.of(
        format(
            "pdf",
            "figures/NAME.pdf: vector, with real text in an embedded font",
            each("pdf", figure -> Pdf.of(figure.name(), List.of(figure.drawing()), figure.zoom()))),
        format("png", "figures/NAME.png, at 300 dpi", each("png", figure -> Png.of(figure))),
        format("svg", "figures/NAME.svg, with real text", each("svg", figure -> Svg.of(figure))),
        format(
            "pgfplots",
            "figures/NAME.tex: pgfplots source, in the paper's own typeface; and figures/captions/NAME.tex",
            ReportsPlugin::latex),
        format(
            "booktabs",
            "tables/errors.tex, ranking.tex, rates.tex and theory.tex, for the booktabs package",
            ReportsPlugin::tables),
        format(
            "report",
            "report.pdf: findings, figures, ranking, rates, theory checks, gaps, references and how to reproduce",
            (report, output) ->
                output.put("report.pdf", Pdf.of(report.title(), Pages.of(report), 1))),
        format(
            "html",
            "report.html: the same report to explore, in one file that needs no network",
            (report, output) -> output.put("report.html", Html.of(report))),
        format(
            "bibtex",
            "references.bib: the sources of the methods used",
            (report, output) -> output.put("references.bib", Bibliography.bibtex(report))));
  }

  @Override
  public int contract() {
    return CONTRACT;
  }

  private static Definition<ReportFormat> format(String name, String summary, ReportFormat format) {
    ReportFormat headless =
        (report, output) -> {
          // Without this, Java 2D opens whatever display the environment names.
          System.getProperties().putIfAbsent("java.awt.headless", "true");
          format.write(report, output);
        };
    return Definition.of(Kind.FORMAT, name, summary, arguments -> headless);
  }

  private interface Encoding {
    byte[] of(Figure figure) throws IOException;
  }

  private static ReportFormat each(String extension, Encoding encoding) {
    return (report, output) -> {
      for (Figure figure : Figures.of(report)) {
        output.put("figures/" + figure.name() + "." + extension, encoding.of(figure));
      }
    };
  }

  private static void latex(Report report, ReportFormat.Output output) throws IOException {
    for (Figure figure : Figures.forLatex(report)) {
      output.put("figures/" + figure.name() + ".tex", Pgfplots.of(figure));
      if (!figure.caption().isEmpty()) {
        output.put("figures/captions/" + figure.name() + ".tex", Latex.caption(figure.caption()));
      }
    }
  }

  private static void tables(Report report, ReportFormat.Output output) throws IOException {
    ResultTables tables = new ResultTables(report, true);
    output.put("tables/errors.tex", Booktabs.of(tables.errors()));
    output.put("tables/ranking.tex", Booktabs.of(List.of(tables.ranking())));
    output.put("tables/rates.tex", Booktabs.of(List.of(tables.rates())));
    output.put("tables/theory.tex", Booktabs.of(List.of(tables.theory())));
  }
}
