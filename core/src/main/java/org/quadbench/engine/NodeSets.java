package org.quadbench.engine;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Rng;
import org.quadbench.plan.Series;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Scene;
import org.quadbench.results.Cell;
import org.quadbench.results.Documents;
import org.quadbench.results.StoredSuite;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.measure.Picture;
import org.quadbench.trial.Trials;

/**
 * The rules that figures of nodes show. They are kept in the store, so a report needs no plugin.
 */
final class NodeSets {
  /** More points behind the nodes would show no more, and would use up the memory of LaTeX. */
  private static final int MOST_BEHIND = 1000;

  private NodeSets() {}

  /** The cells whose nodes the figures show and the store lacks. */
  static List<Cell> lacking(StoredSuite suite, List<FigureSpec> figures, Documents documents) {
    return suite
        .cellsShowingNodes(figures)
        .filter(cell -> documents.nodes(cell).filter(set -> !set.weights().isEmpty()).isEmpty())
        .toList();
  }

  /**
   * Keeps as much of repetition 0 as its plugins give. The cell's first trial reports a failure.
   */
  static void keep(Cell cell, Workload workload, Documents documents) {
    Series series = workload.series(cell.key());
    Nodes nodes = Attempt.of(() -> workload.draws(cell.key()).nodes(cell.n(), 0)).orElse(null);
    if (nodes == null) {
      return;
    }
    double[] weights =
        Attempt.of(() -> series.rule(new Trials(nodes, 0)).weights()).orElse(new double[0]);
    List<double[]> points = IntStream.range(0, nodes.size()).mapToObj(nodes::point).toList();
    Optional<Picture> picture = series.kernel().plugin().measure().find(Picture.class);
    Scene scene = picture.flatMap(of -> Attempt.of(() -> scene(of, points))).orElse(Scene.NONE);
    List<List<Double>> listed = Lists.transform(points, Doubles::asList);
    documents.putNodes(cell, new Documents.Weighted(listed, Doubles.asList(weights), scene));
  }

  private static Scene scene(Picture picture, List<double[]> nodes) {
    Function<List<double[]>, List<List<Double>>> places =
        points -> points.stream().map(picture::project).map(Doubles::asList).toList();
    return new Scene(
        picture.view(),
        picture.axes(),
        places.apply(nodes),
        places.apply(picture.background(MOST_BEHIND, Rng.keyed("background"))),
        picture.outlines().stream().map(places).toList());
  }
}
