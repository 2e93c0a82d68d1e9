package org.quadbench.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Presentation;
import org.quadbench.report.Report;

/**
 * A suite as it was resolved for a run. It is plain data, so results open without their plugins.
 *
 * @param version of quadbench
 * @param share the number of trials in the shard
 * @param series in the order of the suite
 * @param baseline the label of the method to compare with; empty for the first
 */
public record StoredSuite(
    String name,
    String title,
    long seed,
    String version,
    String source,
    Shard shard,
    long share,
    List<Attachment> inputs,
    List<Attachment> jars,
    List<PluginUsed> plugins,
    List<StoredSeries> series,
    String baseline,
    List<Report.Skip> skips,
    List<FigureSpec> figures,
    Presentation presentation) {

  /** Format 1 has no baseline and no presentation. */
  public StoredSuite {
    baseline = Objects.requireNonNullElse(baseline, "");
    presentation = Objects.requireNonNullElse(presentation, Presentation.PLAIN);
  }

  /** An input file or an outside jar, whose content is among the {@link Documents}. */
  public record Attachment(String path, String sha256) {}

  /** A plugin in use. The jar is empty for a built-in one. */
  public record PluginUsed(String kind, String name, int revision, String jar, String citation) {}

  /** The number of repetitions of each cell, which several series may share. */
  public Map<Cell, Integer> cells() {
    Map<Cell, Integer> cells = new LinkedHashMap<>();
    for (StoredSeries one : series) {
      one.repetitions().forEach((n, count) -> cells.merge(one.cell(n), count, Math::max));
    }
    return cells;
  }

  /** The number of trials in the whole suite. */
  long trials() {
    return cells().values().stream().mapToLong(count -> count).sum();
  }

  /** The most repetitions that its shard has of one cell. */
  int mostRepetitions() {
    return cells().values().stream().reduce(0, Math::max) / shard.count();
  }

  /** The cells whose first node set one of these figures shows. */
  public Stream<Cell> cellsShowingNodes(List<FigureSpec> shown) {
    return series.stream().flatMap(one -> one.cellsShowingNodes(shown).stream()).distinct();
  }

  List<Report.Citation> citations() {
    return plugins.stream()
        .filter(plugin -> !plugin.citation.isEmpty())
        .map(plugin -> new Report.Citation(plugin.name, plugin.citation))
        .toList();
  }

  Report.Provenance provenance(long stored) {
    return new Report.Provenance(name, source, seed, version, stored, trials());
  }

  /** The same suite in one piece. */
  StoredSuite whole() {
    return new StoredSuite(
        name,
        title,
        seed,
        version,
        source,
        Shard.WHOLE,
        trials(),
        inputs,
        jars,
        plugins,
        series,
        baseline,
        skips,
        figures,
        presentation);
  }
}
