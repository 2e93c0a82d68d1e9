package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.KernelValues;

/** k(x,y) = Π k_a(x_a, y_a). */
record ProductValues(List<KernelValues> factors) implements KernelValues {
  /** The product, with the quick rows of its factors where they all have them. */
  static KernelValues of(List<KernelValues> factors) {
    return factors.stream().allMatch(PolynomialFactor.class::isInstance)
        ? new PolynomialProduct(factors.stream().map(PolynomialFactor.class::cast).toList())
        : new ProductValues(factors);
  }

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
}
