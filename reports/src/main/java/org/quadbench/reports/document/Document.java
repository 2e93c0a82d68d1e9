package org.quadbench.reports.document;

import java.util.List;
import java.util.function.Function;
import org.quadbench.report.Curve;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.table.ResultTables;
import org.quadbench.reports.table.Tabular;

/** What the report says, in report.pdf and report.html alike. */
public final class Document {
  /** More of the suite than this is left to manifest.json. */
  private static final int LONGEST_LISTING = 20_000;

  private final Report report;
  private final ResultTables tables;
  private final Typesetter out;

  private Document(Report report, Typesetter out) {
    this.report = report;
    this.out = out;
    tables = new ResultTables(report, false);
  }

  /** Sets all of it. */
  public static void write(Report report, Typesetter out) {
    Document document = new Document(report, out);
    out.title(title(report));
    Findings.of(report).forEach(out::paragraph);
    out.heading("Figures");
    out.figures(report);
    out.heading("Terms");
    Terms.of(report).forEach(out::paragraph);
    document.results();
    document.gaps();
    document.references();
    document.reproduction();
  }

  /** The suite's title, or else its name. */
  public static String title(Report report) {
    return report.title().isBlank() ? report.provenance().suiteName() : report.title();
  }

  private void results() {
    out.heading("Ranking and rates");
    show(
        tables.ranking(),
        "Methods by their mean, at the largest $N$ that most of them share. Methods on the same nodes are compared draw by draw.",
        "There is nothing to rank.");
    show(
        tables.comparisons(),
        "Each method against the baseline. The file comparisons.csv has every size.",
        "No method has a baseline to be compared with.");
    show(
        tables.rates(),
        "A rate is the slope of the logarithm of the mean against log $N$ (power) or against $N$ (geometric).",
        "There are no rates.");
    out.heading("Theory checks");
    show(
        tables.theory(),
        "Measured means against the exact means that theory gives.",
        "Theory gives no exact mean for any series.");
  }

  private void gaps() {
    out.heading("Skipped, unresolved and failed");
    show(
        Tabular.of(
            report.skips(), skip -> List.of(skip.what(), skip.reason()), "skipped", "reason"),
        "These were left out.",
        "Nothing was skipped.");
    show(
        tables.doubts(),
        "Trials whose status is not ok. A statistic that they could change by over 1% is left empty, and has no part in a rate or a rank.",
        "No trial is unresolved, failed or at rounding level.");
    if (!report.failures().isEmpty()) {
      Function<Report.Failure, List<?>> row = f -> List.of(f.what(), f.cause(), f.trials());
      out.table(
          Text.of("Why trials failed."),
          Tabular.of(report.failures(), row, "failed", "cause", "#trials"));
    }
  }

  private void references() {
    out.heading("References");
    show(
        Bibliography.table(report),
        "The sources of the methods used, which references.bib has for BibTeX.",
        "No plugin in use names a source.");
  }

  private void show(Tabular table, String introduction, String ifEmpty) {
    if (table.blocks().isEmpty()) {
      out.paragraph(Text.of(ifEmpty));
    } else {
      out.table(Text.formula(introduction), table);
    }
  }

  private void reproduction() {
    Report.Provenance run = report.provenance();
    out.heading("How to reproduce");
    out.paragraph(
        Text.formula(
            "Made by quadbench @ from the suite @, with the seed @. In the results folder, manifest.json has the plugins' revisions and the hashes of the inputs, and this recomputes every trial and compares the bits:",
            run.version(),
            run.suiteName(),
            run.seed()));
    out.listing("quadbench verify DIR --all");
    long most = report.points().mapToLong(Curve.Point::repetitions).max().orElse(0);
    out.paragraph(
        Text.formula(
            "To start afresh, save the suite below as suite.yaml, beside any files that it names, and run the next line. This run has up to @ repetitions a size; add --repetitions @ if the suite has another number.",
            most,
            most));
    out.listing("quadbench run suite.yaml");
    out.heading("The suite");
    String source = run.suiteSource();
    out.listing(
        source.length() > LONGEST_LISTING
            ? source.substring(0, LONGEST_LISTING) + "\n… (the results folder has the rest)"
            : source);
  }
}
