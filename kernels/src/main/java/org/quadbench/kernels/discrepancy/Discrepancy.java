package org.quadbench.kernels.discrepancy;

import java.util.Collections;
import java.util.Locale;
import org.quadbench.kernels.axis.DistanceMeans;
import org.quadbench.kernels.product.Axes;
import org.quadbench.kernels.product.Product;
import org.quadbench.kernels.structured.Circulant;
import org.quadbench.kernels.values.PolynomialFactor;
import org.quadbench.kernels.values.ProductValues;
import org.quadbench.kernels.values.Profile;
import org.quadbench.kernels.values.StarFactor;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Types;
import org.quadbench.vocabulary.Capabilities;

/**
 * One axis of a kernel whose wce2 under equal weights is a squared L2 discrepancy. Each is (k(x,x)
 * + k(y,y))/2 − c·r + q·r², with r = |x − y| and a = |x − ½|.
 */
public enum Discrepancy {
  /** k(x,x) = 1 + a, and μ = 1 + (a − a²)/2. */
  CENTRED(0.5, 0, 5.0 / 4, 13),
  /** k(x,x) = 3/2, and μ = 4/3. It is periodic. */
  WRAP_AROUND(1, 1, 3.0 / 2, 16),
  /** k(x,x) = 15/8 − a/2, and μ = 5/3 − (a + a²)/4. */
  MIXTURE(0.75, 0.5, 7.0 / 4, 19),
  /** k = 1 − max(x, y), and μ = (1 − x²)/2. */
  STAR(0.5, 0, 1.0 / 2, 4);

  private final double c;
  private final double q;
  private final double trace;
  private final int squaredNormInTwelfths;

  Discrepancy(double c, double q, double trace, int squaredNormInTwelfths) {
    this.c = c;
    this.q = q;
    this.trace = trace;
    this.squaredNormInTwelfths = squaredNormInTwelfths;
  }

  /** The kernel {@code discrepancy}. */
  public static Definition<Kernel> definition() {
    Parameter<String> kind =
        Parameter.of(
                "kind",
                "Which discrepancy",
                Types.oneOf("centred", "wrap-around", "mixture", "star"))
            .orElse("centred");
    Parameter<Integer> dimension = Axes.dimension(given -> 1);
    return Definition.of(
            Kind.KERNEL,
            "discrepancy",
            "The kernels on the unit cube whose wce2, under equal weights, is a squared L2 discrepancy.",
            given ->
                valueOf(given.get(kind).toUpperCase(Locale.ROOT).replace('-', '_'))
                    .product(given.get(dimension)))
        .citing("Hickernell 1998")
        .taking(kind, dimension);
  }

  private Kernel product(int dimension) {
    Kernel kernel = Product.of(Collections.nCopies(dimension, this), Discrepancy::kernel).kernel();
    return this == WRAP_AROUND ? Circulant.offeredBy(kernel) : kernel;
  }

  private Kernel kernel() {
    return Product.factorOn(new Marginal.Uniform())
        .with(Capability.VALUES, function())
        .with(
            Capability.EMBEDDING,
            Embedding.of(
                x -> mean(x.axis(0)),
                p -> p.real(squaredNormInTwelfths).dividedBy(12),
                p -> p.real(trace)))
        .with(
            Capabilities.PAIR_MEANS,
            new DistanceMeans(p -> new Real[] {p.real(trace), p.real(-c), p.real(q)}));
  }

  private KernelValues function() {
    return switch (this) {
      case CENTRED -> polynomial(1, 0.5);
      case MIXTURE -> polynomial(1.875, -0.25);
      case STAR -> ProductValues.of(new StarFactor());
      case WRAP_AROUND -> Profile.onCircle(p -> new Real[] {p.real(trace), p.real(-c)});
    };
  }

  /** k = centre + slope·(|x − ½| + |y − ½|) − c·r + q·r². */
  private KernelValues polynomial(double centre, double slope) {
    return ProductValues.of(
        new PolynomialFactor(
            true,
            p -> new Real[][] {{p.real(centre), p.real(slope)}, {p.real(slope), p.real(0)}},
            p -> new Real[] {p.real(0), p.real(-c), p.real(q)}));
  }

  private Reals mean(Reals x) {
    Reals a = x.plus(-0.5).abs();
    return switch (this) {
      case CENTRED -> a.minus(a.square()).times(0.5).plus(1);
      case WRAP_AROUND -> x.precision().fill(x.size(), x.precision().real(4).dividedBy(3));
      case MIXTURE -> a.plus(a.square()).times(-0.25).plus(x.precision().real(5).dividedBy(3));
      case STAR -> x.negate().plus(1).times(x.plus(1)).times(0.5);
    };
  }
}
