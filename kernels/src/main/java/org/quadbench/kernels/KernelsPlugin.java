package org.quadbench.kernels;

import java.util.List;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.Types;

/** The built-in kernels. Each is a product of one-dimensional kernels, one for each axis. */
public final class KernelsPlugin implements Plugin {
  private static final Parameter<List<Integer>> ORDER =
      Parameter.of(
          "order",
          "The smoothness s: frequency j has the eigenvalue weight·j^−2s",
          Types.perAxis(Types.integer(1, 20)));
  private static final Parameter<List<Double>> WEIGHT =
      Parameter.of(
              "weight",
              "The eigenvalue of the first frequency; 0.5 gives the series in Belhadji 2021",
              Types.perAxis(Types.number("a number above 0 and at most 1", x -> x > 0 && x <= 1)))
          .orElse(List.of(1.0));

  /** For the service loader. */
  public KernelsPlugin() {}

  @Override
  public List<Definition<?>> definitions() {
    return List.of(
        Definition.of(
                Kind.KERNEL,
                "periodic-sobolev",
                "The periodic Sobolev (Korobov) kernel on the unit cube, with the Fourier basis",
                given -> Sobolev.product(Axes.of(given, ORDER, WEIGHT, Sobolev::new)))
            .citing("Belhadji 2021, An analysis of Ermakov-Zolotukhin quadrature using kernels")
            .taking(ORDER, Axes.DIMENSION, WEIGHT));
  }

  @Override
  public int contract() {
    return CONTRACT;
  }
}
