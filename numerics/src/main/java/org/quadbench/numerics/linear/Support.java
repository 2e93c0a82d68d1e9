package org.quadbench.numerics.linear;

import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Reals;

/** The error in an array that is zero outside some positions, from that of its part there. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Support(Uncertainty part, int[] positions, int size) implements Uncertainty {
  @Override
  public double norm() {
    return part.norm();
  }

  @Override
  public double along(Reals v, double enough) {
    return part.along(v.select(positions), enough);
  }

  @Override
  public double in(ToDoubleFunction<Reals> norm) {
    return part.in(x -> norm.applyAsDouble(x.spread(positions, size)));
  }
}
