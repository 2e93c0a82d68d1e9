package org.quadbench.samplers.pointset;

import java.util.List;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Types;
import org.quadbench.vocabulary.Capabilities;

/** The definitions of the samplers whose nodes follow from the measure, or from its Gauss rules. */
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
        Definition.sampler(
            "iid",
            "Independent draws from the measure.",
            kernel -> new Independent(kernel.measure())),
        Definition.sampler(
            "grid",
            "The midpoints of equal cells; in d dimensions N is a d-th power.",
            kernel -> new Grid(kernel.measure())),
        Definition.sampler(
                "gauss",
                "The zeros of basis function N + 1, with Gauss weights. In d dimensions it is their"
                    + " tensor grid, and N is a d-th power.",
                kernel -> new Gauss(kernel.require(Capabilities.GAUSS_RULE), kernel.measure()))
            .citing("Golub and Welsch 1969; Karvonen and Särkkä 2019")
            .revised(2),
        Definition.onKernel(
                Kind.SAMPLER,
                "halton",
                "The Halton sequence from index 1.",
                (given, kernel) ->
                    new Halton(kernel.measure(), given.get(PERMUTE), given.get(SKIP)))
            .citing("Halton 1960")
            .taking(PERMUTE, SKIP)
            .revised(2),
        Definition.onKernel(
                Kind.SAMPLER,
                "sobol",
                "The Sobol sequence from the origin on, in Gray-code order.",
                PointSets::sobol)
            .citing("Sobol 1967; Joe and Kuo 2008; Matoušek 1998; Owen 1995; Dick 2008")
            .taking(SCRAMBLE, SKIP, INTERLACE)
            .revised(2),
        Definition.sampler(
            "latin",
            "A Latin hypercube: on every axis one uniform node in each of N equal cells.",
            kernel -> new Latin(kernel.measure())),
        Definition.sampler(
                "sparse-grid",
                "Smolyak's sparse grid of Clenshaw-Curtis rules, with its weights. N is the size of a level.",
                kernel -> new SparseGrid(kernel.measure()))
            .citing("Smolyak 1963"));
  }

  private static Sampler sobol(Arguments given, Kernel kernel) {
    Sobol.Scramble scramble =
        switch (given.get(SCRAMBLE)) {
          case "true" -> Sobol.Scramble.LINEAR;
          case "nested" -> Sobol.Scramble.NESTED;
          default -> Sobol.Scramble.NONE;
        };
    return new Sobol(kernel.measure(), scramble, given.get(SKIP), given.get(INTERLACE));
  }
}
