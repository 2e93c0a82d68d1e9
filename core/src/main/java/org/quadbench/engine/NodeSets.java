package org.quadbench.engine;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.quadbench.plan.Series;
import org.quadbench.report.FigureSpec;
import org.quadbench.results.Cell;
import org.quadbench.results.Documents;
import org.quadbench.results.StoredSuite;
import org.quadbench.spi.Nodes;
import org.quadbench.trial.Trial;

/**
 * The rules that figures of nodes show. They are kept in the store, so a report needs no plugin.
 */
final class NodeSets {
  private NodeSets() {}

  /** The cells whose nodes the figures show and the store lacks. */
  static List<Cell> lacking(StoredSuite suite, List<FigureSpec> figures, Documents documents) {
    return suite.series().stream()
        .flatMap(series -> series.cellsShowingNodes(figures).stream())
        .distinct()
        .filter(cell -> documents.nodes(cell).filter(set -> !set.weights().isEmpty()).isEmpty())
        .toList();
  }

  /** Keeps repetition 0 of a cell, or as much of it as its plugins give. */
  static void keep(Cell cell, Workload workload, Documents documents) {
    Series series = workload.series(cell.key());
    Optional<Nodes> drawn = attempt(() -> workload.draws(cell.key()).nodes(cell.n(), 0));
    if (drawn.isPresent()) {
      Nodes nodes = drawn.get();
      Optional<double[]> weights =
          attempt(
              () ->
                  new Trial(nodes, 0)
                      .rule(series.kernel().plugin(), series.estimator().plugin(), series.target())
                      .weights());
      documents.putNodes(
          cell,
          new Documents.Weighted(
              IntStream.range(0, nodes.size())
                  .mapToObj(i -> Doubles.asList(nodes.point(i)))
                  .toList(),
              weights.map(Doubles::asList).orElse(List.of())));
    }
  }

  /** A failure here is that of the cell's first trial too, which reports it. */
  private static <T> Optional<T> attempt(Supplier<T> plugin) {
    try {
      return Optional.of(plugin.get());
    } catch (Exception | Error e) {
      return Optional.empty();
    }
  }
}
