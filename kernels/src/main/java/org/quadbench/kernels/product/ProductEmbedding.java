package org.quadbench.kernels.product;

import java.util.List;
import java.util.Optional;
import org.quadbench.kernels.axis.Cached;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Embedding;

/** μ_1(x) = Π μ_a(x_a). */
final class ProductEmbedding implements Embedding {
  private final List<Embedding> factors;
  private final Cached<Real> squaredNorm;

  ProductEmbedding(List<Embedding> factors) {
    this.factors = factors;
    squaredNorm =
        new Cached<>(
            precision ->
                factors.stream()
                    .map(factor -> factor.squaredNorm(precision))
                    .reduce(precision.real(1), Real::times));
  }

  @Override
  public Reals at(Points x) {
    return Product.over(factors.size(), a -> factors.get(a).at(Product.along(a, x)));
  }

  @Override
  public Real squaredNorm(Precision precision) {
    return squaredNorm.at(precision);
  }

  @Override
  public Optional<Real> trace(Precision precision) {
    Optional<Real> product = Optional.of(precision.real(1));
    for (Embedding factor : factors) {
      product = product.flatMap(before -> factor.trace(precision).map(before::times));
    }
    return product;
  }
}
