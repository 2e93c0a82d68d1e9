package org.quadbench.kernels.measure;

import java.util.List;
import java.util.Optional;
import org.quadbench.kernels.product.Axes;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.vocabulary.NormalMarginal;

/** The measures {@code uniform} and {@code normal}. */
public final class ProductMeasures {
  /** Farther from 0 than this many widths, doubles could not tell nodes apart to enough digits. */
  private static final double FARTHEST = 1e6;

  private static final ParameterType<List<Double>> PLACE =
      Types.perAxis(Types.number("a number from -1e9 to 1e9", x -> Math.abs(x) <= 1e9));

  /** A length, for all axes or for each. */
  public static final ParameterType<List<Double>> SCALE =
      Types.perAxis(Types.number("a number from 1e-9 to 1e9", x -> x >= 1e-9 && x <= 1e9));

  public static final Definition<Measure> UNIFORM =
      new Axes<>(
              Parameter.of("from", "The lower end", PLACE).orElse(List.of(0.0)),
              Parameter.of("to", "The upper end", PLACE).orElse(List.of(1.0)))
          .define(
              Kind.MEASURE,
              "uniform",
              "The uniform measure on a box.",
              (axes, given) -> new Measure(axes.each(given, ProductMeasures::uniform)));

  public static final Definition<Measure> NORMAL =
      new Axes<>(
              Parameter.of("mean", "The mean", PLACE).orElse(List.of(0.0)),
              Parameter.of("std", "The standard deviation", SCALE).orElse(List.of(1.0)))
          .define(
              Kind.MEASURE,
              "normal",
              "The normal measure with independent axes.",
              (axes, given) -> new Measure(axes.each(given, ProductMeasures::normal)));

  private ProductMeasures() {}

  /** The standard deviation of each axis of a normal measure. */
  public static Optional<List<Double>> deviations(Measure measure) {
    List<Double> all =
        measure.marginals().stream()
            .map(axis -> axis instanceof NormalMarginal normal ? normal.std() : 1.0)
            .toList();
    return measure.marginals().stream().anyMatch(NormalMarginal.class::isInstance)
        ? Optional.of(all.stream().distinct().count() == 1 ? all.subList(0, 1) : all)
        : Optional.empty();
  }

  private static Marginal uniform(double from, double to) {
    if (!(to - from >= 1e-9)) {
      throw BadInput.of(
          "'to' (%s) must be above 'from' (%s), by 1e-9 or more", Decimal.of(to), Decimal.of(from));
    }
    requireNear(from, to - from, "widths");
    return new Marginal.Uniform(from, to);
  }

  private static Marginal normal(double mean, double std) {
    requireNear(mean, std, "standard deviations");
    return new NormalMarginal(mean, std);
  }

  private static void requireNear(double place, double width, String unit) {
    if (Math.abs(place) > FARTHEST * width) {
      throw BadInput.of(
          "lies more than a million %s from 0, where doubles are too coarse for nodes; move it nearer",
          unit);
    }
  }
}
