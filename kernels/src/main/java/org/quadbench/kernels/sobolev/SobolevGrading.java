package org.quadbench.kernels.sobolev;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.kernels.fourier.FourierBasis;
import org.quadbench.kernels.product.Axes;
import org.quadbench.kernels.product.Grading;
import org.quadbench.kernels.product.MultiIndex;

/** By decreasing Π weight·j^−2s, in rational arithmetic. */
public record SobolevGrading(List<Integer> orders, List<BigDecimal> weights, boolean paired)
    implements Grading<SobolevGrading.Eigenvalue> {

  record Eigenvalue(BigDecimal numerator, BigDecimal denominator) {}

  /** For the Fourier basis, which has a cosine and a sine of each frequency. */
  public SobolevGrading(List<Sobolev> axes) {
    this(
        axes.stream().map(Sobolev::order).toList(),
        axes.stream().map(axis -> Axes.typed(axis.weight())).toList(),
        true);
  }

  /** For the cosines, whose first eigenvalue is weight/π². No power of π² ties with a rational. */
  static SobolevGrading ofCosines(List<Unanchored> axes) {
    BigDecimal scale = Axes.typed(1 / (Math.PI * Math.PI));
    return new SobolevGrading(
        axes.stream().map(Unanchored::order).toList(),
        axes.stream().map(axis -> Axes.typed(axis.weight()).multiply(scale)).toList(),
        false);
  }

  @Override
  public Eigenvalue grade(MultiIndex index) {
    BigDecimal numerator = BigDecimal.ONE;
    BigDecimal denominator = BigDecimal.ONE;
    for (int k = 0; k < index.entries(); k++) {
      BigDecimal frequency =
          new BigDecimal(paired ? FourierBasis.frequency(index.index(k)) : index.index(k));
      numerator = numerator.multiply(weights.get(index.axis(k)));
      denominator = denominator.multiply(frequency.pow(2 * orders.get(index.axis(k))));
    }
    return new Eigenvalue(numerator, denominator);
  }

  @Override
  public int compare(Eigenvalue a, Eigenvalue b) {
    return a.numerator().compareTo(b.numerator()) == 0
        ? a.denominator().compareTo(b.denominator())
        : b.numerator()
            .multiply(a.denominator())
            .compareTo(a.numerator().multiply(b.denominator()));
  }

  /** The order is the same when the eigenvalues of one are a fixed power of the other's. */
  @Override
  public boolean equals(Object other) {
    return other instanceof SobolevGrading that
        && paired == that.paired
        && orders.size() == that.orders.size()
        && IntStream.range(0, orders.size()).allMatch(a -> agreesOnAxis(a, that));
  }

  private boolean agreesOnAxis(int a, SobolevGrading that) {
    int s = orders.get(0);
    int t = that.orders.get(0);
    return orders.get(a) * t == that.orders.get(a) * s
        && weights.get(a).pow(t).compareTo(that.weights.get(a).pow(s)) == 0;
  }

  @Override
  public int hashCode() {
    return orders.stream().map(s -> (double) s / orders.get(0)).toList().hashCode();
  }
}
