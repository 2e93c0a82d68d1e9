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
import org.quadbench.spi.Value;
import org.quadbench.suite.FigureReader;
import org.quadbench.suite.PresentationReader;
import org.quadbench.suite.SuiteFile;
import org.quadbench.suite.SuiteReader;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Yaml;

/** Writes a folder's summaries and figures again from its stored trials. */
public record Reporter(Archivist archivist, Publisher publisher) {
  @Inject
  public Reporter {}

  /**
   * With the figures and styles of the suite last run there, or of another file. A run may be going
   * on.
   */
  public Results report(Path path, Optional<SuiteFile> other) throws IOException {
    try (Folder folder = Folder.open(path)) {
      Optional<Publisher.Borrowed> borrowed = other.map(file -> borrow(file, folder));
      return publisher.publish(folder, borrowed, true, Runtime.getRuntime().availableProcessors());
    }
  }

  private Publisher.Borrowed borrow(SuiteFile file, Folder folder) {
    StoredSuite suite = folder.suite();
    Map<SeriesName, Set<Integer>> sizes = new LinkedHashMap<>();
    for (StoredSeries series : suite.series()) {
      sizes
          .computeIfAbsent(series.name(), name -> new TreeSet<>())
          .addAll(series.repetitions().keySet());
    }
    Mistakes mistakes = new Mistakes(file.where());
    Value document = Yaml.parse(file.where(), file.text());
    SuiteReader.checkKeys(document, mistakes);
    List<FigureSpec> figures =
        FigureReader.read(document, sizes, mistakes)
            .orElse(SuiteReader.isWhole(document) ? List.of() : suite.figures());
    Presentation presentation =
        new PresentationReader(sizes, mistakes)
            .read(document, suite.presentation(), suite.skips().isEmpty());
    mistakes.raise();
    drawNodes(folder, suite, figures);
    return new Publisher.Borrowed(file.where(), figures, presentation);
  }

  /** Only a figure of nodes that no run has kept needs the suite's plugins. */
  private void drawNodes(Folder folder, StoredSuite suite, List<FigureSpec> figures) {
    List<Cell> lacking = new ArrayList<>(NodeSets.lacking(suite, figures, folder.documents()));
    lacking.removeAll(NodeSets.lacking(suite, suite.figures(), folder.documents()));
    if (!lacking.isEmpty()) {
      Workload workload = archivist.replan(folder, suite, lacking);
      lacking.forEach(cell -> NodeSets.keep(cell, workload, folder.documents()));
    }
  }
}
