package org.quadbench.samplers;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.quadbench.samplers.compression.Recombination;
import org.quadbench.samplers.compression.Thinning;
import org.quadbench.samplers.dpp.Dpp;
import org.quadbench.samplers.file.FileSampler;
import org.quadbench.samplers.lattice.Lattice;
import org.quadbench.samplers.pivoting.AtomPivots;
import org.quadbench.samplers.pivoting.Greedy;
import org.quadbench.samplers.pivoting.Herding;
import org.quadbench.samplers.pivoting.Nested;
import org.quadbench.samplers.pointset.PointSets;
import org.quadbench.samplers.spectral.Leverage;
import org.quadbench.samplers.spectral.Volume;
import org.quadbench.spi.Arguments;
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
  private static final Parameter<Integer> SWEEPS =
      Parameter.of(
              "sweeps",
              "How often the Markov chain, where there is one, updates each node.",
              Types.integer(1, 100_000))
          .orElse(10);
  private static final Parameter<Double> LAMBDA =
      Parameter.of(
              "lambda",
              "The ridge λ; next-eigenvalue is σ_{N+1}.",
              Types.orWord(Types.number("a number above 0", x -> x > 0), "next-eigenvalue", 0.0))
          .orElse(0.0);
  private static final Parameter<Integer> CANDIDATES =
      Parameter.of(
              "candidates",
              "How many Sobol points to choose from; at least N. On a data set they are evenly spaced rows, and the default stands for all.",
              Types.integer(1, 1 << 20))
          .orElse(Nested.USUAL_CANDIDATES);
  private static final Parameter<Integer> OVERSAMPLING =
      Parameter.of(
              "oversampling",
              "The g of Compress++. Each step up takes four times as long, and thins better.",
              Types.integer(0, 6))
          .orElse(4);

  @Override
  public List<Definition<?>> definitions() {
    return Stream.concat(PointSets.definitions().stream(), others().stream()).toList();
  }

  private static List<Definition<?>> others() {
    return List.of(
        Lattice.DEFINITION,
        FileSampler.DEFINITION,
        sampler(
                "dpp",
                "The projection determinantal point process of the first N basis functions.",
                (given, kernel) -> Dpp.on(kernel, given.get(METHOD)))
            .citing("Hough, Krishnapur, Peres and Virág 2006")
            .revised(2)
            .taking(METHOD),
        sampler(
                "cvs",
                "Continuous volume sampling, with density proportional to det K. It draws N"
                    + " eigenfunctions and then their DPP. The spectrum is truncated, and a node"
                    + " whose eigenfunction lies beyond comes from the measure. Where that is over"
                    + " 0.1% of the nodes, or there is no spectrum, a Markov chain follows.",
                (given, kernel) -> new Volume(kernel, given.get(SWEEPS)))
            .citing("Belhadji, Bardenet and Chainais 2020")
            .revised(2)
            .taking(SWEEPS),
        Definition.sampler(
                "rpcholesky",
                "Each node in proportion to the kernel's residual variance. Draws are by"
                    + " rejection, under a bound that pilot points estimate as the residual"
                    + " shrinks; on a data set they are exact.",
                AtomPivots::orContinuous)
            .citing("Epperly and Moreno 2023; Epperly, Tropp and Webber 2024")
            .revised(2),
        Definition.sampler(
                "recombination",
                "N of N² independent draws, with nonnegative weights that keep their means of 1 and of N − 1 eigenfunctions.",
                Recombination::new)
            .citing("Hayakawa, Oberhauser and Lyons 2022"),
        sampler(
                "thinning",
                "N of N² independent draws, for equal weights, by kernel thinning with Compress++. N is a power of two, and nodes may repeat.",
                (given, kernel) -> new Thinning(kernel, given.get(OVERSAMPLING)))
            .citing("Dwivedi and Mackey 2024; Shetty, Dwivedi and Mackey 2022")
            .taking(OVERSAMPLING),
        sampler(
                "leverage",
                "Independent draws from the ridge leverage density Σ σ/(σ + λ) φ². The sum is"
                    + " truncated, and the mass of the rest is spread like the measure.",
                (given, kernel) -> new Leverage(kernel, given.get(LAMBDA)))
            .citing("Bach 2017")
            .revised(2)
            .taking(LAMBDA),
        sampler(
                "herding",
                "Adds the candidate that most lowers the error under equal weights. The nodes are"
                    + " nested, and may repeat.",
                (given, kernel) -> new Nested(kernel, given.get(CANDIDATES), Herding::new, 0))
            .citing("Chen, Welling and Smola 2010")
            .revised(2)
            .taking(CANDIDATES),
        sampler(
                "greedy",
                "Adds the candidate that most lowers the error under optimal weights. The nodes"
                    + " are nested.",
                (given, kernel) -> new Nested(kernel, given.get(CANDIDATES), Greedy::new, 16))
            .citing("Huszár and Duvenaud 2012")
            .revised(2)
            .taking(CANDIDATES));
  }

  @Override
  public int contract() {
    return CONTRACT;
  }

  private static Definition<Factory<Sampler>> sampler(
      String name, String summary, BiFunction<Arguments, Kernel, Sampler> maker) {
    return Definition.onKernel(Kind.SAMPLER, name, summary, maker);
  }
}
