package org.quadbench.kernels;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BasisDraws;

/** Under φ_m² dω the coordinates are independent. */
record ProductDraws(List<BasisDraws> factors, Enumeration<?> order) implements BasisDraws {
  @Override
  public double[] draw(int index, Rng rng) {
    MultiIndex indices = order.get(index);
    double[] x = new double[factors.size()];
    for (int a = 0; a < x.length; a++) {
      x[a] = factors.get(a).draw(indices.on(a), rng)[0];
    }
    return x;
  }

  @Override
  public Features features(int[] indices) {
    List<AxisIndices> axes = AxisIndices.of(order, indices, factors.size());
    Features[] onAxis = new Features[axes.size()];
    Arrays.setAll(onAxis, a -> factors.get(a).features(axes.get(a).distinct));
    double[] coordinate = new double[1];
    double[] table = new double[indices.length];
    return (x, out) -> {
      Arrays.fill(out, 0, indices.length, 1);
      for (int a = 0; a < onAxis.length; a++) {
        coordinate[0] = x[a];
        onAxis[a].at(coordinate, table);
        int[] places = axes.get(a).places;
        for (int m = 0; m < places.length; m++) {
          out[m] *= table[places[m]];
        }
      }
    };
  }
}
