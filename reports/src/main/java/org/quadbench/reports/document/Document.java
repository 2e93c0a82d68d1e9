package org.quadbench.reports.document;

import java.util.List;
import org.quadbench.report.Curve;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.Figure;
import org.quadbench.reports.table.ResultTables;
import org.quadbench.reports.table.Tabular;
import org.quadbench.reports.table.Tabular.Column;

/** What report.pdf says. */
public final class Document {
  /** More of the suite than this is left to manifest.json. */
  private static final int LONGEST_LISTING = 20_000;

  private final Report report;
  private final ResultTables tables;
  private final Pages pages = new Pages();

  private Document(Report report) {
    this.report = report;
    tables = new ResultTables(report);
  }

  /** The pages. */
  public static List<Drawing> of(Report report, List<Figure> figures) {
    Document document = new Document(report);
    document.opening();
    figures.forEach(
        figure -> document.pages.figure(figure.drawing(), figure.name() + ". " + figure.caption()));
    document.results();
    document.gaps();
    document.references();
    document.reproduction();
    return document.pages.finish();
  }

  private void opening() {
    Report.Provenance run = report.provenance();
    pages.title(report.title().isBlank() ? run.suiteName() : report.title());
    pages.paragraph(
        report.curves().size()
            + " series and "
            + run.trialsStored()
            + " values, from the suite "
            + run.suiteName()
            + ".");
    if (run.trialsStored() < run.trialsPlanned()) {
      pages.paragraph(
          "This run is partial: it has "
              + run.trialsStored()
              + " of "
              + run.trialsPlanned()
              + " values. Run the suite into the same folder to finish it.");
    }
  }

  private void results() {
    pages.heading("Ranking and rates");
    pages.table(
        "Methods are ranked by the magnitude of their mean, at the largest N that most of them share. Where intervals overlap, the order is not established.",
        tables.ranking());
    pages.table(
        "A rate is the slope of the logarithm of the mean against log N (power) or against N (geometric).",
        tables.rates());
    pages.heading("Theory checks");
    show(
        tables.checks(),
        "Sample means against exact means: the verdict over all sizes, and the numbers at the largest.",
        "Theory gives no exact mean for any series.");
  }

  private void gaps() {
    pages.heading("Skipped, unresolved and failed");
    show(
        Tabular.of(
            List.of(Column.words("skipped"), Column.words("reason")),
            report.skips().stream()
                .map(skip -> List.of(Text.of(skip.what()), Text.of(skip.reason())))
                .toList()),
        "These combinations cannot work.",
        "Nothing was skipped.");
    show(
        tables.doubts(),
        "Trials whose status is not ok. Sizes with unresolved or rounding trials are left out of rates.",
        "No trial is unresolved, failed or at rounding level.");
    if (!report.failures().isEmpty()) {
      pages.table(
          "Why trials failed.",
          Tabular.of(
              List.of(Column.words("failed"), Column.words("cause"), Column.numbers("trials")),
              report.failures().stream()
                  .map(
                      failure ->
                          List.of(
                              Text.of(failure.what()),
                              Text.of(failure.cause()),
                              Text.of(Long.toString(failure.trials()))))
                  .toList()));
    }
  }

  private void references() {
    pages.heading("References");
    show(
        Tabular.of(
            List.of(Column.words("plugin"), Column.words("source")),
            report.citations().stream()
                .map(citation -> List.of(Text.of(citation.plugin()), Text.of(citation.text())))
                .toList()),
        "The sources of the methods used.",
        "No plugin in use names a source.");
  }

  private void show(Tabular table, String introduction, String ifEmpty) {
    if (table.blocks().isEmpty()) {
      pages.paragraph(ifEmpty);
    } else {
      pages.table(introduction, table);
    }
  }

  private void reproduction() {
    Report.Provenance run = report.provenance();
    pages.heading("How to reproduce");
    pages.paragraph(
        "Made by quadbench "
            + run.version()
            + " with the seed "
            + run.seed()
            + ". In the results folder, manifest.json has the plugins' revisions and the hashes of the inputs, and this recomputes every trial and compares the bits:");
    pages.listing("quadbench verify DIR --all");
    long most =
        report.curves().stream()
            .flatMap(curve -> curve.points().stream())
            .mapToLong(Curve.Point::repetitions)
            .max()
            .orElse(0);
    pages.paragraph(
        "To start afresh, save the suite below as suite.yaml, beside any files that it names, and run the next line. This run has up to "
            + most
            + " repetitions a size; add --repetitions "
            + most
            + " if the suite has another number.");
    pages.listing("quadbench run suite.yaml");
    pages.heading("The suite");
    String source = run.suiteSource();
    pages.listing(
        source.length() > LONGEST_LISTING
            ? source.substring(0, LONGEST_LISTING) + "\n… (the results folder has the rest)"
            : source);
  }
}
