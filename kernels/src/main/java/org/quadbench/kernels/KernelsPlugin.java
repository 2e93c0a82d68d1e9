package org.quadbench.kernels;

import java.util.List;
import org.quadbench.kernels.discrepancy.Discrepancy;
import org.quadbench.kernels.gaussian.Gaussian;
import org.quadbench.kernels.jacobi.Jacobi;
import org.quadbench.kernels.matern.Matern;
import org.quadbench.kernels.measure.Lengthscale;
import org.quadbench.kernels.measure.ProductMeasures;
import org.quadbench.kernels.product.Axes;
import org.quadbench.kernels.product.AxisWeights;
import org.quadbench.kernels.sobolev.Sobolev;
import org.quadbench.kernels.sobolev.Unanchored;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.Types;

/** The built-in kernels. Each is a product of one-dimensional kernels, one for each axis. */
public final class KernelsPlugin implements Plugin {
  private static final Parameter<List<Integer>> ORDER =
      Parameter.of(
          "order",
          "The smoothness s: frequency j has the eigenvalue weight·j^−2s",
          Types.perAxis(Types.integer(1, 20)));
  private static final Parameter<AxisWeights> WEIGHT =
      Parameter.of(
              "weight",
              "The eigenvalue of the first frequency; 0.5 gives the series in Belhadji 2021",
              AxisWeights.TYPE)
          .orElse(AxisWeights.ONE);
  private static final Parameter<List<Integer>> UNANCHORED_ORDER =
      Parameter.of(
              "order", "The number of derivatives on each axis", Types.perAxis(Types.integer(1, 2)))
          .orElse(List.of(1));
  private static final Parameter<AxisWeights> UNANCHORED_WEIGHT =
      Parameter.of("weight", "The weight γ of each axis", AxisWeights.TYPE).orElse(AxisWeights.ONE);

  private static final Parameter<List<Double>> STD =
      Parameter.of("std", "The standard deviation τ of its own measure", ProductMeasures.SCALE)
          .orElse(List.of(1.0))
          .impliedBy(given -> given.measure().flatMap(ProductMeasures::deviations));
  private static final Parameter<List<Double>> SMOOTHNESS =
      Parameter.of(
              "smoothness",
              "The smoothness ν",
              Types.perAxis(Types.number("0.5, 1.5 or 2.5", x -> x == 0.5 || x == 1.5 || x == 2.5)))
          .orElse(List.of(1.5));
  // Closer to −1 than this, draws and Gauss weights depend on distances from ±1 that doubles lack.
  private static final ParameterType<List<Double>> EXPONENT =
      Types.perAxis(Types.number(-0.999999999, 1000));
  private static final Parameter<List<Double>> A =
      Parameter.of("a", "The exponent of 1 − x", EXPONENT).orElse(List.of(0.0));
  private static final Parameter<List<Double>> B =
      Parameter.of("b", "The exponent of 1 + x", EXPONENT).orElse(List.of(0.0));

  /** For the service loader. */
  public KernelsPlugin() {}

  @Override
  public List<Definition<?>> definitions() {
    return List.of(
        ProductMeasures.UNIFORM,
        ProductMeasures.NORMAL,
        Discrepancy.definition(),
        Axes.weighted(UNANCHORED_ORDER, UNANCHORED_WEIGHT)
            .define(
                Kind.KERNEL,
                "sobolev",
                "The unanchored Sobolev kernel on the unit cube, which is not periodic. At order 1 it has the cosine basis.",
                (axes, given) -> Unanchored.product(axes.each(given, Unanchored::new))),
        Axes.weighted(ORDER, WEIGHT)
            .define(
                Kind.KERNEL,
                "periodic-sobolev",
                "The periodic Sobolev (Korobov) kernel on the unit cube, with the Fourier basis.",
                (axes, given) -> Sobolev.product(axes.each(given, Sobolev::new)))
            .citing("Belhadji 2021, An analysis of Ermakov-Zolotukhin quadrature using kernels")
            .revised(2),
        new Axes<>(Lengthscale.PARAMETER, STD)
            .define(
                Kind.KERNEL,
                "gaussian",
                "The kernel exp(−(x−y)²/2ℓ²). Its own measure is the centred normal one. It has Hermite functions as a basis under any normal measure, and an embedding on any box.",
                (axes, given) ->
                    Gaussian.product(
                        axes.each(Lengthscale.resolved(given), Gaussian::new), given.measure()))
            .citing("Rasmussen and Williams 2006, Gaussian Processes for Machine Learning"),
        new Axes<>(SMOOTHNESS, Lengthscale.PARAMETER)
            .define(
                Kind.KERNEL,
                "matern",
                "The product of Matérn kernels. Its own measure is the unit cube, and it has an embedding on any box, but no eigenbasis.",
                (axes, given) ->
                    Matern.product(
                        axes.each(Lengthscale.resolved(given), Matern::new), given.measure()))
            .citing("Rasmussen and Williams 2006, Gaussian Processes for Machine Learning")
            .revised(2),
        new Axes<>(A, B)
            .define(
                Kind.KERNEL,
                "jacobi",
                "The measure (1−x)^a (1+x)^b on [−1, 1] with its polynomials; it has no kernel values.",
                (axes, given) -> Jacobi.product(axes.each(given, Jacobi::new)))
            .citing("Bardenet and Hardy 2020, Monte Carlo with determinantal point processes")
            .revised(2));
  }

  @Override
  public int contract() {
    return CONTRACT;
  }
}
