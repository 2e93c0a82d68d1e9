package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.kernels.axis.EqualByParameters;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Sequence;
import org.quadbench.numerics.loops.Elementwise;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Basis;

/** φ_m(x) = Π φ_{m_a}(x_a), over the multi-indices in order. */
final class ProductBasis extends EqualByParameters implements Basis {
  private final List<Basis> factors;
  private final Enumeration<?> order;
  private final Sequence coefficientsOfOne;
  private final Memo<Integer, SumOfProducts> sums = Memo.ofRecent(4096, this::sum);

  ProductBasis(List<Basis> factors, Enumeration<?> order) {
    super(factors, order);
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
  public Features features(int[] indices) {
    List<AxisIndices> axes = AxisIndices.of(order, indices, factors.size());
    Features[] onAxis = new Features[axes.size()];
    Arrays.setAll(onAxis, a -> factors.get(a).features(axes.get(a).distinct));
    return (x, out) -> {
      // The factors so far of each feature, which after one axis are rows of its table.
      double[][] sofar = new double[out.length][];
      for (int a = 0; a < onAxis.length; a++) {
        double[][] table = Rows.zeros(axes.get(a).distinct.length, x.size());
        onAxis[a].at(Product.along(a, x), table);
        int[] places = axes.get(a).places;
        for (int m = 0; m < places.length; m++) {
          double[] factor = table[places[m]];
          sofar[m] = a == 0 ? factor : Elementwise.product(out[m], sofar[m], factor, factor.length);
        }
      }
    };
  }

  @Override
  public Reals intensity(int count, Points x) {
    SumOfProducts sum = sums.at(count);
    return sum.of(
        IntStream.range(0, factors.size())
            .mapToObj(a -> factors.get(a).squares(sum.counts[a], Product.along(a, x)).toList())
            .toList());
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
}
