package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.KernelValues;

/** k(x,y) = Π k_a(x_a, y_a). */
record ProductValues(List<KernelValues> factors) implements KernelValues {
  @Override
  public Reals at(Points x, Points y) {
    return Product.over(
        factors.size(), a -> factors.get(a).at(Product.along(a, x), Product.along(a, y)));
  }

  @Override
  public double[] representative(double[] x) {
    double[] point = new double[x.length];
    Arrays.setAll(point, a -> factors.get(a).representative(new double[] {x[a]})[0]);
    return point;
  }

  @Override
  public void row(double[] x, double[][] axes, int from, int to, double[] out) {
    if (!factors.stream().allMatch(RowFactor.class::isInstance)) {
      KernelValues.super.row(x, axes, from, to, out);
      return;
    }
    Arrays.fill(out, from, to, 1);
    for (int a = 0; a < x.length; a++) {
      ((RowFactor) factors.get(a)).multiply(x[a], axes[a], from, to, out);
    }
  }
}
