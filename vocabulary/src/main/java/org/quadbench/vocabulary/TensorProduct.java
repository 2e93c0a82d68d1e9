package org.quadbench.vocabulary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Nodes;

/** Every combination of one node from each of several lines. The last axis runs fastest. */
public record TensorProduct(List<Nodes> axes) {
  /** Copies the list. */
  public TensorProduct {
    axes = List.copyOf(axes);
  }

  /**
   * The nodes, with this structure, and with the products of the axes' weights if all have them.
   */
  public Nodes nodes() {
    if (axes.size() == 1) {
      return axes.get(0).withStructure(this);
    }
    Function<Precision, Points> points = p -> new Points(spread(axis -> axis.at(p).axis(0)));
    Nodes nodes =
        axes.stream().allMatch(Nodes::isDefined)
            ? Nodes.defined(size(), axes.size(), points)
            : Nodes.of(points.apply(Precision.DOUBLE));
    return (axes.stream().allMatch(Nodes::isWeighted) ? nodes.withWeights(this::weights) : nodes)
        .withStructure(this);
  }

  private Reals weights(Precision precision) {
    return spread(axis -> axis.weights(precision).orElseThrow()).stream()
        .reduce(Reals::times)
        .orElseThrow();
  }

  private int size() {
    return axes.stream().mapToInt(Nodes::size).reduce(1, Math::multiplyExact);
  }

  /**
   * For each axis, the numbers of its own nodes, repeated to give one for each node of the grid.
   */
  private List<Reals> spread(Function<Nodes, Reals> numbers) {
    List<Reals> columns = new ArrayList<>();
    int stride = size();
    for (Nodes axis : axes) {
      stride /= axis.size();
      int step = stride;
      columns.add(numbers.apply(axis).select(size(), i -> i / step % axis.size()));
    }
    return columns;
  }
}
