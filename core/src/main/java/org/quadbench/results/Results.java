package org.quadbench.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    List<String> tops = files.stream().map(f -> f.replaceFirst("/.*", "/")).distinct().toList();
    lines.add("Results in " + folder + ": " + String.join(", ", tops));
    return joined(lines);
  }

  /** What was computed, and what was skipped, is missing, unresolved or failed. */
  public String notes() {
    List<String> lines = new ArrayList<>();
    if (computed.isPresent()) {
      long trials = computed.getAsLong();
      lines.add("Computed " + trials(trials) + (trials == 0 ? ": all were stored already." : "."));
    }
    lines.addAll(few(report.skips().stream().map(s -> "Skipped " + s.what() + ": " + s.reason())));
    lines.addAll(few(IntStream.range(0, suite.series().size()).boxed().flatMap(this::unresolved)));
    lines.addAll(
        few(
            report.failures().stream()
                .map(f -> trials(f.trials()) + " failed for " + f.what() + ": " + f.cause())));
    lines.addAll(problems);
    lines.addAll(remarks);
    if (partial()) {
      lines.add(
          String.format(
              Locale.ROOT,
              "These results are partial: %,d of %,d trials are stored. %s",
              report.provenance().trialsStored(),
              report.provenance().trialsPlanned(),
              suite.shard().equals(Shard.WHOLE)
                  ? "Run the suite into this folder again to finish it."
                  : "This is shard " + suite.shard().text() + "; 'quadbench merge' joins them."));
    }
    return joined(lines);
  }

  /** A line on the series at this position, if it has unresolved trials. */
  private Stream<String> unresolved(int position) {
    List<Curve.Point> points = report.curves().get(position).points();
    String what =
        trials(points.stream().mapToLong(Curve.Point::unresolved).sum())
            + " unresolved for "
            + suite.series().get(position).text();
    return points.stream()
        .filter(p -> p.unresolved() > 0)
        .limit(1)
        .map(first -> what + ", from N = " + first.n());
  }

  private List<String> few(Stream<String> all) {
    List<String> lines = all.toList();
    if (lines.size() <= MOST_LINES) {
      return lines;
    }
    String when = files.contains("report.pdf") ? "." : " after 'quadbench report'.";
    String rest = "... and " + (lines.size() - MOST_LINES) + " more, which report.pdf lists" + when;
    return Stream.concat(lines.stream().limit(MOST_LINES), Stream.of(rest)).toList();
  }

  private static String trials(long count) {
    return String.format(Locale.ROOT, "%,d trial%s", count, count == 1 ? "" : "s");
  }

  /** Users' text must not steer the terminal. */
  private static String joined(List<String> lines) {
    return lines.stream()
        .map(line -> line.replaceAll("\\p{Cc}", " ") + "\n")
        .collect(Collectors.joining());
  }
}
