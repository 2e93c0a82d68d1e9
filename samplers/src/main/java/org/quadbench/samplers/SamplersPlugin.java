package org.quadbench.samplers;

import java.util.List;
import java.util.function.BiFunction;
import org.quadbench.samplers.file.FileSampler;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Plugin;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Types;

/** The built-in samplers. */
public final class SamplersPlugin implements Plugin {
  private static final Parameter<String> METHOD =
      Parameter.of(
              "method",
              "How to draw: auto takes the kernel's O(N²) matrix model if it has one, else the"
                  + " O(N³) chain rule. Both are exact.",
              Types.oneOf("auto", "chain-rule", "matrix-model"))
          .orElse("auto");
  private static final Parameter<Boolean> PERMUTE =
      flag("scramble", "Permutes the digits afresh in every repetition.");
  private static final Parameter<Boolean> SCRAMBLE =
      flag("scramble", "A linear scramble with a digital shift, afresh in every repetition.");
  private static final Parameter<Boolean> SHIFT =
      flag("shift", "Adds a uniform shift modulo 1, afresh in every repetition.");

  @Override
  public List<Definition<?>> definitions() {
    return List.of(
        FileSampler.DEFINITION,
        sampler(
                "dpp",
                "The projection determinantal point process of the first N basis functions.",
                (given, kernel) -> Dpp.on(kernel, given.get(METHOD)))
            .citing("Hough, Krishnapur, Peres and Virág 2006")
            .taking(METHOD),
        sampler(
            "iid",
            "Independent draws from the measure.",
            (given, kernel) -> new Independent(kernel.measure())),
        sampler(
                "halton",
                "The Halton sequence from index 1.",
                (given, kernel) -> new Halton(kernel.measure(), given.get(PERMUTE)))
            .citing("Halton 1960")
            .taking(PERMUTE),
        sampler(
                "sobol",
                "The Sobol sequence from the origin on, in Gray-code order.",
                (given, kernel) -> new Sobol(kernel.measure(), given.get(SCRAMBLE)))
            .citing("Sobol 1967; Joe and Kuo 2008; Matoušek 1998")
            .taking(SCRAMBLE),
        sampler(
            "grid",
            "The midpoints of equal cells; in d dimensions N is a d-th power.",
            (given, kernel) -> new Grid(kernel.measure())),
        sampler(
                "lattice",
                "A rank-1 lattice, built component by component for the Sobolev kernel of order 1.",
                (given, kernel) -> new Lattice(kernel.measure(), given.get(SHIFT)))
            .citing("Sloan and Reztsov 2002; Nuyens and Cools 2006")
            .taking(SHIFT),
        sampler(
                "gauss",
                "The zeros of basis function N + 1 with their Gauss weights; in d dimensions their"
                    + " tensor grid, and N is a d-th power.",
                (given, kernel) ->
                    new Gauss(kernel.require(Capability.GAUSS_RULE), kernel.measure()))
            .citing("Golub and Welsch 1969; Karvonen and Särkkä 2019"));
  }

  @Override
  public int contract() {
    return CONTRACT;
  }

  private static Definition<Factory<Sampler>> sampler(
      String name, String summary, BiFunction<Arguments, Kernel, Sampler> maker) {
    return Definition.of(
        Kind.SAMPLER, name, summary, given -> kernel -> maker.apply(given, kernel));
  }

  private static Parameter<Boolean> flag(String name, String summary) {
    return Parameter.of(name, summary, Types.flag()).orElse(false);
  }
}
