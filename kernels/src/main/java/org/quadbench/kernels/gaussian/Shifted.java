package org.quadbench.kernels.gaussian;

import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Nodes;

/** A basis under N(0, τ²), moved to another mean. */
record Shifted(Basis basis, double mean) implements Basis {
  /** The Gauss rule that goes with it. */
  Nodes moved(Nodes rule) {
    return Nodes.defined(rule.size(), 1, p -> Points.onLine(rule.at(p).axis(0).plus(mean)))
        .withWeights(p -> rule.weights(p).orElseThrow());
  }

  /** The functions are steep, so the difference is taken one rung up, where it is exact. */
  @Override
  public List<Reals> at(int[] indices, Points x) {
    Points centred = Points.onLine(x.axis(0).to(x.precision().next()).plus(-mean));
    return basis.at(indices, centred).stream().map(row -> row.to(x.precision())).toList();
  }

  @Override
  public Features features(int[] indices) {
    Features centred = basis.features(indices);
    return (x, out) -> centred.at(Points.onLine(x.axis(0).plus(-mean)), out);
  }

  @Override
  public Reals coefficientsOfOne(int count, Precision precision) {
    return basis.coefficientsOfOne(count, precision);
  }
}
