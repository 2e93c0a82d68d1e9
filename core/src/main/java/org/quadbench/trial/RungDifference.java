package org.quadbench.trial;

import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Uncertainty;
import org.quadbench.numerics.loops.Rows;

/** The error in weights from a formula: twice their distance from those of the next rung. */
final class RungDifference implements Uncertainty {
  private final Reals difference;
  private final double[] bounds;

  RungDifference(Reals weights, Reals better) {
    difference = weights.to(better.precision()).minus(better).times(2).to(weights.precision());
    bounds = new double[weights.size()];
    double epsilon = weights.precision().epsilon();
    for (int i = 0; i < bounds.length; i++) {
      boolean exactZero = weights.precision().arbitrary() && weights.isZero(i) && better.isZero(i);
      double underflow = exactZero ? 0 : 0x1p-1000;
      bounds[i] = Math.abs(difference.at(i)) + epsilon * Math.abs(weights.at(i)) + underflow;
    }
  }

  @Override
  public double norm() {
    return Rows.norm(bounds);
  }

  @Override
  public double along(Reals v, double enough) {
    return Rows.dot(v.abs().toDoubles(), bounds, 0, bounds.length);
  }

  @Override
  public double in(ToDoubleFunction<Reals> norm) {
    return norm.applyAsDouble(difference);
  }
}
