package org.quadbench.samplers.pointset;

import java.util.List;
import java.util.function.BiFunction;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Types;

/** The definitions of the point sets that are digital sequences or stratify the cube. */
public final class PointSets {
  private static final Parameter<Boolean> PERMUTE =
      Parameter.of("scramble", "Permutes the digits afresh in every repetition.", Types.flag())
          .orElse(false);
  private static final Parameter<String> SCRAMBLE =
      Parameter.of(
              "scramble",
              "Scrambles afresh in every repetition: true is a linear scramble with a digital shift, and nested is Owen's.",
              Types.oneOf("true", "false", "nested"))
          .orElse("false");
  private static final Parameter<Integer> SKIP =
      Parameter.of(
              "skip", "How many points to leave out at the start.", Types.integer(0, 1_000_000_000))
          .orElse(0);
  private static final Parameter<Integer> INTERLACE =
      Parameter.of(
              "interlace",
              "The order α: each coordinate interlaces the digits of α axes, for wce2 near N^−2α.",
              Types.integer(1, 8))
          .orElse(1);

  private PointSets() {}

  /** All of them. */
  public static List<Definition<?>> definitions() {
    return List.of(
        define(
                "halton",
                "The Halton sequence from index 1.",
                (given, measure) -> new Halton(measure, given.get(PERMUTE), given.get(SKIP)))
            .citing("Halton 1960")
            .taking(PERMUTE, SKIP)
            .revised(2),
        define(
                "sobol",
                "The Sobol sequence from the origin on, in Gray-code order.",
                (given, measure) ->
                    new Sobol(measure, scramble(given), given.get(SKIP), given.get(INTERLACE)))
            .citing("Sobol 1967; Joe and Kuo 2008; Matoušek 1998; Owen 1995; Dick 2008")
            .taking(SCRAMBLE, SKIP, INTERLACE)
            .revised(2),
        define(
            "latin",
            "A Latin hypercube: on every axis one uniform node in each of N equal cells.",
            (given, measure) -> new Latin(measure)),
        define(
                "sparse-grid",
                "Smolyak's sparse grid of Clenshaw-Curtis rules, with its weights. N is the size of a level.",
                (given, measure) -> new SparseGrid(measure))
            .citing("Smolyak 1963"));
  }

  private static Sobol.Scramble scramble(Arguments given) {
    return switch (given.get(SCRAMBLE)) {
      case "true" -> Sobol.Scramble.LINEAR;
      case "nested" -> Sobol.Scramble.NESTED;
      default -> Sobol.Scramble.NONE;
    };
  }

  private static Definition<Factory<Sampler>> define(
      String name, String summary, BiFunction<Arguments, Measure, Sampler> maker) {
    return Definition.of(
        Kind.SAMPLER, name, summary, given -> kernel -> maker.apply(given, kernel.measure()));
  }
}
