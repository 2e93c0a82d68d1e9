package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Presentation;
import org.quadbench.report.Report;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.ReportFormat;

/**
 * Writes all of a results folder but its store, from the store alone, in every one of the formats.
 */
public record Publisher(List<ReportFormat> formats) {
  /** What {@code report --suite} takes from another file, in place of the stored suite's. */
  public record Borrowed(String file, List<FigureSpec> figures, Presentation presentation) {}

  @Inject
  public Publisher {}

  /** Refuses more repetitions at one size than can be summarised in this heap. */
  public static void requireHeap(int repetitions) {
    long needed = Summary.bytes(repetitions);
    long heap = Runtime.getRuntime().maxMemory();
    if (needed > heap) {
      throw BadInput.of(
          "the quantiles of so many repetitions need a heap of %d MB, and Java has %d MB. Ask for"
              + " fewer, or allow more with JAVA_OPTS=-Xmx%dg on a machine that has that much.",
          needed >> 20, heap >> 20, (long) Math.ceil(1.25 * (double) needed / (1 << 30)));
    }
  }

  /** Writes the tables and the manifest and, if they are to be drawn, the figures and reports. */
  public Results publish(Folder folder, Optional<Borrowed> borrowed, boolean draw, int threads)
      throws IOException {
    try (Outputs outputs = new Outputs(folder)) {
      StoredSuite suite = folder.suite();
      requireHeap(suite.mostRepetitions());
      List<FigureSpec> figures = borrowed.map(Borrowed::figures).orElse(suite.figures());
      List<String> group =
          figures.stream().flatMap(figure -> figure.curves().rival().stream()).distinct().toList();
      Summary summary = Summary.of(folder.store(), suite, group, threads);
      Report report =
          new Report(
              suite.title(),
              summary.curves(),
              summary.rankings(),
              figures,
              borrowed.map(Borrowed::presentation).orElse(suite.presentation()),
              nodeSets(folder.documents(), suite, figures),
              suite.skips(),
              summary.failures(),
              suite.citations(),
              suite.provenance(summary.stored()));
      SortedMap<String, byte[]> files = new ConcurrentSkipListMap<>();
      List<ReportFormat> drawn = draw ? formats : List.of();
      List<String> problems = new ArrayList<>();
      Parallel.map(drawn, threads, format -> draw(format, report, folder, files))
          .forEach(problem -> problem.ifPresent(problems::add));
      Tables.of(suite, summary).forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
      files.put("manifest.json", Manifest.json(suite, summary.stored(), folder.machines()));
      files.putAll(folder.jars(suite));
      // Earlier figures are still current if the numbers are the same and no others take their
      // place.
      boolean same = outputs.has(Tables.SUMMARY, Objects.requireNonNull(files.get(Tables.SUMMARY)));
      Optional<String> source = borrowed.map(Borrowed::file);
      List<String> remarks =
          outputs.replace(
              files,
              source,
              old -> same && !old.withdrawn() && !(draw && old.borrowedFrom().equals(source)));
      List<String> paths = List.copyOf(files.keySet());
      return new Results(
          folder.path(), suite, report, paths, problems, remarks, OptionalLong.empty());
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

  private static List<Report.NodeSet> nodeSets(
      Documents documents, StoredSuite suite, List<FigureSpec> figures) {
    List<Report.NodeSet> sets = new ArrayList<>();
    for (StoredSeries series : suite.series()) {
      for (Cell cell : series.cellsShowingNodes(figures)) {
        documents.nodes(cell).ifPresent(set -> sets.add(set.of(series.name())));
      }
    }
    return sets;
  }
}
