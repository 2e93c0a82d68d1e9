package org.quadbench.engine;

import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Presentation;
import org.quadbench.report.SeriesName;
import org.quadbench.results.Cell;
import org.quadbench.results.Folder;
import org.quadbench.results.Publisher;
import org.quadbench.results.Results;
import org.quadbench.results.StoredSeries;
import org.quadbench.results.StoredSuite;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Value;
import org.quadbench.suite.FigureReader;
import org.quadbench.suite.PresentationReader;
import org.quadbench.suite.SuiteFile;
import org.quadbench.suite.SuiteReader;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Yaml;

/** Writes a folder's summaries and figures again from its stored trials. */
public final class Reporter {
  private final Archivist archivist;
  private final Publisher publisher;

  @Inject
  Reporter(Archivist archivist, Publisher publisher) {
    this.archivist = archivist;
    this.publisher = publisher;
  }

  /**
   * With the figures and styles of the suite last run there, or of another file. A run may be going
   * on.
   */
  public Results report(Path path, Optional<SuiteFile> other) throws IOException {
    try (Folder folder = Folder.open(path)) {
      StoredSuite suite = folder.suite();
      List<FigureSpec> figures = suite.figures();
      Presentation presentation = suite.presentation();
      if (other.isPresent()) {
        SuiteFile file = other.get();
        Mistakes mistakes = new Mistakes(file.where());
        Map<SeriesName, Set<Integer>> sizes = sizes(suite);
        Value document = Yaml.parse(file.where(), file.text());
        figures =
            SuiteReader.figures(document, mistakes)
                .map(typed -> FigureReader.read(typed, sizes, mistakes))
                .orElse(SuiteReader.isWhole(document) ? List.of() : figures);
        presentation =
            new PresentationReader(sizes, mistakes)
                .read(document, presentation, suite.skips().isEmpty());
        mistakes.raise();
        drawNodes(folder, suite, figures);
      }
      return publisher.publish(
          folder,
          figures,
          presentation,
          other.map(SuiteFile::where),
          true,
          Runtime.getRuntime().availableProcessors());
    }
  }

  private static Map<SeriesName, Set<Integer>> sizes(StoredSuite suite) {
    Map<SeriesName, Set<Integer>> sizes = new LinkedHashMap<>();
    for (StoredSeries series : suite.series()) {
      Set<Integer> own = sizes.computeIfAbsent(series.name(), unused -> new TreeSet<>());
      series.sizes().forEach(size -> own.add(size.n()));
    }
    return sizes;
  }

  /** Only a figure of nodes that no run has kept needs the suite's plugins. */
  private void drawNodes(Folder folder, StoredSuite suite, List<FigureSpec> figures) {
    List<Cell> lacking = new ArrayList<>(NodeSets.lacking(suite, figures, folder.documents()));
    lacking.removeAll(NodeSets.lacking(suite, suite.figures(), folder.documents()));
    if (lacking.isEmpty()) {
      return;
    }
    Workload workload = new Workload(archivist.replan(folder, suite));
    if (!lacking.stream().allMatch(cell -> workload.has(cell.key()))) {
      throw new BadInput(
          "a new figure of nodes needs the plugins as they were at the run, and they have changed.\n"
              + Archivist.advice(folder, suite));
    }
    lacking.forEach(cell -> NodeSets.keep(cell, workload, folder.documents()));
  }
}
