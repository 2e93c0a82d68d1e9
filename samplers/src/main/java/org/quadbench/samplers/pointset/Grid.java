package org.quadbench.samplers.pointset;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Law;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.measure.ProductDomain;
import org.quadbench.vocabulary.KnownLaws;
import org.quadbench.vocabulary.TensorProduct;

/** The midpoints of equal cells. */
record Grid(Measure measure) implements PointSet {
  @Override
  public Nodes draw(int n, Rng rng) {
    int side = side(n, cubeDimension());
    double[] centres = IntStream.range(0, side).mapToDouble(cell -> cell + 0.5).toArray();
    Function<Precision, Points> line =
        p -> Points.onLine(p.of(centres).dividedBy(p.fill(side, side)));
    if (measure.marginals().isEmpty()) {
      List<Nodes> lines = Collections.nCopies(cubeDimension(), Nodes.defined(side, 1, line));
      return measure.fromCube(n, new TensorProduct(lines).nodes()::at);
    }
    // Equal axes share one line, so that a kernel works on it once.
    Memo<Marginal, Nodes> lines =
        new Memo<>(axis -> new Measure(List.of(axis)).fromCube(side, line));
    return new TensorProduct(measure.axes().stream().map(lines::at).toList()).nodes();
  }

  /** The d-th root of n, or else {@link NotApplicable}. */
  static int side(int n, int dimension) {
    int side = (int) Math.round(StrictMath.pow(n, 1.0 / dimension));
    if (StrictMath.pow(side, dimension) != n) {
      throw new NotApplicable("needs N of the form m^" + dimension + " for a whole number m");
    }
    return side;
  }

  @Override
  public Optional<Class<?>> structure() {
    return measure.find(ProductDomain.class).map(product -> TensorProduct.class);
  }

  @Override
  public void check(int n) {
    side(n, cubeDimension());
  }

  @Override
  public boolean random() {
    return false;
  }

  @Override
  public Law law() {
    return KnownLaws.MIDPOINTS;
  }
}
