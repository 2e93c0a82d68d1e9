package org.quadbench.kernels.values;

import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;

/** k(x,y) = 1 − max(x, y). As a polynomial in |x − y| it would cancel near the far corner. */
public record StarFactor() implements AxisFactor {
  @Override
  public Parts at(Reals x, Reals y) {
    return new Parts(null, x.max(y).negate().plus(1));
  }

  @Override
  public void multiply(double x, double[] y, int from, int to, double[] out) {
    for (int j = from; j < to; j++) {
      out[j] *= 1 - Math.max(x, y[j]);
    }
  }

  @Override
  public void multiply(Reals x, int i, Reals y, RowChunk chunk) {
    double ownHigh = x.at(i);
    double ownLow = Storage.parts(x).lo()[i];

    chunk.value.copyFrom(Storage.parts(y), chunk.start, 0, chunk.count);
    double[] high = chunk.value.hi();
    double[] low = chunk.value.lo();
    for (int j = 0; j < chunk.count; j++) {
      boolean other = high[j] > ownHigh || (high[j] == ownHigh && low[j] > ownLow);
      high[j] = -(other ? high[j] : ownHigh);
      low[j] = -(other ? low[j] : ownLow);
    }
    chunk.value.add(1, 0, chunk.count);
    chunk.timesValue();
  }
}
