package org.quadbench.samplers.pointset;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Law;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.measure.ProductDomain;
import org.quadbench.spi.structure.TensorProduct;

/** The midpoints of equal cells. */
public record Grid(Measure measure) implements PointSet {
  @Override
  public Nodes draw(int n, Rng rng) {
    int side = TensorGrid.side(n, measure.cubeMap().cubeDimension());
    double[] centres = IntStream.range(0, side).mapToDouble(cell -> cell + 0.5).toArray();
    Function<Precision, Points> line =
        p -> new Points(List.of(p.of(centres).dividedBy(p.fill(side, side))));
    if (measure.find(ProductDomain.class).isPresent()) {
      // Equal axes share one line, so that a kernel works on it once.
      Map<Marginal, Nodes> lines = new LinkedHashMap<>();
      return new TensorProduct(
              measure.axes().stream()
                  .map(
                      axis ->
                          lines.computeIfAbsent(
                              axis, a -> new Measure(List.of(a)).fromCube(side, line)))
                  .toList())
          .nodes();
    }
    List<Nodes> lines =
        Collections.nCopies(measure.cubeMap().cubeDimension(), Nodes.defined(side, 1, line));
    return measure.fromCube(n, new TensorProduct(lines).nodes()::at);
  }

  @Override
  public Optional<Class<?>> structure() {
    return measure.find(ProductDomain.class).map(product -> TensorProduct.class);
  }

  @Override
  public void check(int n) {
    TensorGrid.side(n, measure.cubeMap().cubeDimension());
  }

  @Override
  public boolean random() {
    return false;
  }

  @Override
  public Law law() {
    return Law.MIDPOINTS;
  }
}
