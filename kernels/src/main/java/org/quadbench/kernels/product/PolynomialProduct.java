package org.quadbench.kernels.product;

import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.KernelValues;

/** A product of {@link PolynomialFactor}s, with their rows. */
record PolynomialProduct(List<PolynomialFactor> factors) implements KernelValues {
  @Override
  public Reals at(Points x, Points y) {
    return new ProductValues(List.copyOf(factors)).at(x, y);
  }

  @Override
  public void row(double[] x, double[][] axes, int from, int to, double[] out) {
    PolynomialFactor.rowOfProduct(factors, x, axes, from, to, out);
  }

  @Override
  public void row(Points x, int i, Points y, int from, double[] high, double[] low) {
    PolynomialFactor.rowOfProduct(factors, x, i, y, from, high, low);
  }
}
