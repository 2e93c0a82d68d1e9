package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Presentation;
import org.quadbench.report.Report;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.ReportFormat;

/** Writes all of a results folder but its store, from the store alone. */
public final class Publisher {
  private static final String SUMMARY = "summary.csv";

  private final List<ReportFormat> formats;

  /** Takes every format in the catalogue. */
  @Inject
  public Publisher(List<ReportFormat> formats) {
    this.formats = formats;
  }

  /** Refuses more repetitions at one size than can be summarised in this heap. */
  public static void requireHeap(int repetitions) {
    long needed = Summary.bytes(repetitions);
    if (needed > Runtime.getRuntime().maxMemory()) {
      throw new BadInput(
          "the quantiles of so many repetitions need a heap of "
              + (needed >> 20)
              + " MB, and Java has "
              + (Runtime.getRuntime().maxMemory() >> 20)
              + " MB. Ask for fewer, or allow more with JAVA_OPTS=-Xmx"
              + (long) Math.ceil(1.25 * (double) needed / (1 << 30))
              + "g on a machine that has that much.");
    }
  }

  /** Writes the tables and the manifest and, if they are to be drawn, these figures. */
  public Results publish(Folder folder, List<FigureSpec> figures, boolean draw, int threads)
      throws IOException {
    return publish(folder, figures, folder.suite().presentation(), Optional.empty(), draw, threads);
  }

  /** The same, for figures that may come from another file than the suite's. */
  public Results publish(
      Folder folder,
      List<FigureSpec> figures,
      Presentation presentation,
      Optional<String> figuresOf,
      boolean draw,
      int threads)
      throws IOException {
    try (Outputs outputs = new Outputs(folder)) {
      StoredSuite suite = folder.suite();
      requireHeap(suite.mostRepetitions());
      List<String> rivals =
          figures.stream().flatMap(figure -> figure.curves().rival().stream()).distinct().toList();
      Summary summary = Summary.of(folder.store(), suite, rivals, threads);
      Report report = report(folder, suite, summary, figures, presentation);
      SortedMap<String, byte[]> files = new ConcurrentSkipListMap<>();
      List<Optional<String>> problems =
          Parallel.map(
              draw ? formats : List.of(), threads, format -> draw(format, report, folder, files));
      SeriesColumns columns = new SeriesColumns(suite.series());
      byte[] table = Tables.summary(columns, summary.curves()).getBytes(UTF_8);
      files.put(SUMMARY, table);
      files.put("rates.csv", Tables.rates(columns, summary.curves()).getBytes(UTF_8));
      files.put("theory.csv", Tables.theory(columns, summary.curves()).getBytes(UTF_8));
      files.put("comparisons.csv", Tables.comparisons(columns, summary).getBytes(UTF_8));
      files.put(
          "manifest.json",
          Manifest.json(suite, summary.stored(), folder.machines()).getBytes(UTF_8));
      files.putAll(folder.jars(suite));
      // Earlier figures are still current if the numbers are the same and nothing takes their
      // place.
      boolean same = outputs.has(SUMMARY, table);
      List<String> remarks =
          outputs.replace(
              files,
              figuresOf,
              old -> same && !old.withdrawn() && !(draw && old.borrowedFrom().equals(figuresOf)));
      return new Results(
          folder.path(),
          suite,
          report,
          List.copyOf(files.keySet()),
          problems.stream().flatMap(Optional::stream).toList(),
          remarks,
          OptionalLong.empty());
    }
  }

  /** What went wrong, if anything: one broken format must not cost the others' files. */
  private static Optional<String> draw(
      ReportFormat format, Report report, Folder folder, Map<String, byte[]> files) {
    try {
      format.write(
          report,
          (path, content) -> {
            Outputs.resolve(folder.path(), path);
            files.put(path, content);
          });
      return Optional.empty();
    } catch (Exception | Error e) {
      return Optional.of("A report format failed: " + e);
    }
  }

  private static Report report(
      Folder folder,
      StoredSuite suite,
      Summary summary,
      List<FigureSpec> figures,
      Presentation presentation) {
    List<Report.NodeSet> nodeSets = new ArrayList<>();
    for (StoredSeries series : suite.series()) {
      for (Cell cell : series.cellsShowingNodes(figures)) {
        folder
            .documents()
            .nodes(cell)
            .ifPresent(
                set ->
                    nodeSets.add(
                        new Report.NodeSet(
                            series.name(), set.points(), set.weights(), set.scene())));
      }
    }
    return new Report(
        suite.title(),
        summary.curves(),
        summary.rankings(),
        figures,
        presentation,
        nodeSets,
        suite.skips(),
        summary.failures(),
        suite.plugins().stream()
            .filter(plugin -> !plugin.citation().isEmpty())
            .map(plugin -> new Report.Citation(plugin.name(), plugin.citation()))
            .toList(),
        new Report.Provenance(
            suite.name(),
            suite.source(),
            suite.seed(),
            suite.version(),
            summary.stored(),
            suite.values()));
  }
}
