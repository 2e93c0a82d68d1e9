package org.quadbench.kernels.product;

import java.util.List;
import org.quadbench.kernels.axis.Eigenvalues;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.spi.Spectrum;

/** σ_m = Π σ_{m_a}. A tail is a sum of positive terms over branches, so nothing cancels. */
final class ProductSpectrum {
  private final List<Spectrum> factors;
  private final Enumeration<?> order;
  private final Cached<Real> largest;

  private ProductSpectrum(List<Spectrum> factors, Enumeration<?> order) {
    this.factors = factors;
    this.order = order;
    largest =
        new Cached<>(
            precision ->
                factors.stream()
                    .map(factor -> factor.eigenvalue(0, precision))
                    .reduce(precision.real(1), Real::times));
  }

  static Spectrum of(List<Spectrum> factors, Enumeration<?> order) {
    ProductSpectrum product = new ProductSpectrum(factors, order);
    return new Eigenvalues(
        (rank, precision) -> product.eigenvalue(order.get(rank), precision),
        product::tail,
        factors.stream().allMatch(Spectrum::exponential));
  }

  private Real eigenvalue(MultiIndex index, Precision precision) {
    Real product = largest.at(precision);
    for (int k = 0; k < index.entries(); k++) {
      Spectrum factor = factors.get(index.axis(k));
      product =
          product
              .times(factor.eigenvalue(index.index(k), precision))
              .dividedBy(factor.eigenvalue(0, precision));
    }
    return product;
  }

  private Real tail(int count, int power, Precision precision) {
    // rest[p] sums over the indices from place p on that are not all 0, relative to all 0.
    Real[] rest = new Real[factors.size() + 1];
    rest[factors.size()] = precision.real(0);
    for (int p = factors.size() - 1; p >= 0; p--) {
      rest[p] = relativeTail(p, 1, power, precision).times(rest[p + 1].plus(1)).plus(rest[p + 1]);
    }
    Real sum = count == 0 ? largest.at(precision).pow(power) : precision.real(0);
    for (Enumeration.Branch branch : order.beyond(Math.max(count, 1))) {
      int p = branch.place();
      Real relative =
          branch.least() == 1
              ? rest[p]
              : relativeTail(p, branch.least(), power, precision).times(rest[p + 1].plus(1));
      sum = sum.plus(eigenvalue(branch.stem(), precision).pow(power).times(relative));
    }
    return sum;
  }

  private Real relativeTail(int place, int count, int power, Precision precision) {
    Spectrum factor = factors.get(order.axisAt(place));
    return factor.tail(count, power, precision).times(factor.eigenvalue(0, precision).pow(-power));
  }
}
