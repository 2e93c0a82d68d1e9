package org.quadbench.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Report;

/**
 * What a results folder holds after a run, a merge or a report.
 *
 * @param files those written, relative to the folder
 * @param problems report formats that failed
 * @param remarks what became of the user's edits and of earlier figures
 * @param computed the number of trials that a run had to compute
 */
public record Results(
    Path folder,
    StoredSuite suite,
    Report report,
    List<String> files,
    List<String> problems,
    List<String> remarks,
    OptionalLong computed) {

  private static final int MOST_LINES = 12;

  /** The same results, after a run that computed this many trials. */
  public Results after(long trials) {
    return new Results(folder, suite, report, files, problems, remarks, OptionalLong.of(trials));
  }

  /** Whether no trial and no report format failed. */
  public boolean succeeded() {
    return problems.isEmpty() && report.failures().isEmpty();
  }

  /** Whether some of the suite's trials are not stored. */
  public boolean partial() {
    return report.partial();
  }

  /** A short table of rates and theory checks, and where the files are. */
  public String text() {
    List<String> lines = new ArrayList<>();
    if (suite.shard().equals(Shard.WHOLE)) {
      lines.add(suite.title() + (partial() ? " (partial)" : ""));
      lines.add("");
      lines.addAll(RateTable.lines(new SeriesColumns(suite.series()), report.curves()));
      lines.add("");
    }
    lines.add(
        "Results in "
            + folder
            + ": "
            + files.stream()
                .map(file -> file.replaceFirst("/.*", "/"))
                .distinct()
                .collect(Collectors.joining(", ")));
    return joined(lines);
  }

  /** What was computed, and what was skipped, is missing, unresolved or failed. */
  public String notes() {
    List<String> lines = new ArrayList<>();
    computed.ifPresent(
        trials ->
            lines.add(
                trials == 0
                    ? "Computed 0 trials: all were stored already."
                    : "Computed " + count(trials, "trial") + "."));
    lines.addAll(
        few(report.skips().stream().map(s -> "Skipped " + s.what() + ": " + s.reason()).toList()));
    lines.addAll(few(unresolved()));
    lines.addAll(
        few(
            report.failures().stream()
                .map(f -> count(f.trials(), "trial") + " failed for " + f.what() + ": " + f.cause())
                .toList()));
    lines.addAll(problems);
    lines.addAll(remarks);
    if (partial()) {
      lines.add(
          String.format(
              Locale.ROOT,
              "These results are partial: %,d of %,d values are stored. %s",
              report.provenance().trialsStored(),
              report.provenance().trialsPlanned(),
              suite.shard().equals(Shard.WHOLE)
                  ? "Run the suite into this folder again to finish it."
                  : "This is shard " + suite.shard().text() + "; 'quadbench merge' joins them."));
    }
    return joined(lines);
  }

  private List<String> unresolved() {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < suite.series().size(); i++) {
      List<Curve.Point> points =
          report.curves().get(i).points().stream().filter(p -> p.unresolved() > 0).toList();
      if (!points.isEmpty()) {
        lines.add(
            count(points.stream().mapToLong(Curve.Point::unresolved).sum(), "trial")
                + " unresolved for "
                + suite.series().get(i).text()
                + ", from N = "
                + points.get(0).n());
      }
    }
    return lines;
  }

  private List<String> few(List<String> lines) {
    if (lines.size() <= MOST_LINES) {
      return lines;
    }
    String rest =
        "... and "
            + (lines.size() - MOST_LINES)
            + " more, which report.pdf lists"
            + (files.contains("report.pdf") ? "." : " after 'quadbench report'.");
    return Stream.concat(lines.stream().limit(MOST_LINES), Stream.of(rest)).toList();
  }

  private static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** Users' text must not steer the terminal. */
  private static String joined(List<String> lines) {
    return lines.stream()
        .map(line -> line.replaceAll("\\p{Cc}", " ") + "\n")
        .collect(Collectors.joining());
  }
}
