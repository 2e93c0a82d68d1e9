package org.quadbench.numerics.linear;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Reals;

/** The positions at which an array may differ from zero. */
final class Support {
  private final int[] positions;
  private final int[] sources;

  Support(int[] positions, int size) {
    this.positions = positions.clone();
    this.sources = new int[size];
    Arrays.fill(sources, positions.length);
    for (int k = 0; k < positions.length; k++) {
      sources[positions[k]] = k;
    }
  }

  /** A solution on these positions, as one on all. */
  Solution spread(Solution part) {
    Uncertainty inner = part.uncertainty();
    return new Solution(
        spread(part.values()),
        new Uncertainty() {
          @Override
          public double norm() {
            return inner.norm();
          }

          @Override
          public double along(Reals v, double enough) {
            return inner.along(v.select(positions), enough);
          }

          @Override
          public double in(ToDoubleFunction<Reals> norm) {
            return inner.in(x -> norm.applyAsDouble(spread(x)));
          }
        });
  }

  private Reals spread(Reals part) {
    return Reals.concat(List.of(part, part.precision().fill(1, 0))).select(sources);
  }
}
