package org.quadbench.kernels.product;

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
}
