package org.quadbench.kernels.product;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.quadbench.kernels.axis.Sequence;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;

/** φ_m(x) = Π φ_{m_a}(x_a), over the multi-indices in order. */
final class ProductBasis implements Basis {
  private final List<Basis> factors;
  private final Enumeration<?> order;
  private final Sequence coefficientsOfOne;
  private final LoadingCache<Integer, SumOfProducts> sums =
      CacheBuilder.newBuilder().softValues().build(CacheLoader.from(this::sum));

  ProductBasis(List<Basis> factors, Enumeration<?> order) {
    this.factors = factors;
    this.order = order;
    coefficientsOfOne = new Sequence(this::coefficientOfOne);
  }

  @Override
  public List<Reals> at(int[] indices, Points x) {
    List<AxisIndices> axes = AxisIndices.of(order, indices, factors.size());
    List<List<Reals>> tables =
        IntStream.range(0, axes.size())
            .mapToObj(a -> factors.get(a).at(axes.get(a).distinct, Product.along(a, x)))
            .toList();
    return IntStream.range(0, indices.length)
        .mapToObj(m -> Product.over(axes.size(), a -> tables.get(a).get(axes.get(a).places[m])))
        .toList();
  }

  @Override
  public Reals intensity(int count, Points x) {
    SumOfProducts sum = sums.getUnchecked(count);
    List<List<Reals>> squares = new ArrayList<>();
    for (int a = 0; a < factors.size(); a++) {
      squares.add(AxisSquares.of(factors.get(a), sum.counts[a], Product.along(a, x)));
    }
    return sum.of(squares);
  }

  private SumOfProducts sum(int count) {
    return new SumOfProducts(
        IntStream.range(0, count).mapToObj(order::get).toList(), factors.size());
  }

  @Override
  public boolean homogeneous() {
    return factors.stream().allMatch(Basis::homogeneous);
  }

  @Override
  public Reals coefficientsOfOne(int count, Precision precision) {
    return coefficientsOfOne.first(count, precision);
  }

  private Real coefficientOfOne(int rank, Precision precision) {
    MultiIndex index = order.get(rank);
    // In arbitrary precision no factor underflows, and rounding does not grow with the dimension.
    Precision wide = new Precision(Math.max(precision.bits(), 106) + 16);
    Real product = wide.real(1);
    for (int a = 0; a < factors.size() && product.signum() != 0; a++) {
      int m = index.on(a);
      product = product.times(factors.get(a).coefficientsOfOne(m + 1, wide).get(m));
    }
    return product;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ProductBasis that
        && factors.equals(that.factors)
        && order.equals(that.order);
  }

  @Override
  public int hashCode() {
    return Objects.hash(factors, order);
  }
}
