package org.quadbench.plan;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Types;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;
import org.quadbench.suite.SuiteFile;

/** Plugins that only a plan can use, and a short way to plan with them. */
final class Toys {
  private static final Parameter<List<Integer>> ORDER =
      Parameter.of("order", "", Types.perAxis(Types.integer(1, 1000))).orElse(List.of(1));
  private static final Parameter<Integer> LEVEL =
      Parameter.of("level", "", Types.integer(0, 1000)).orElse(0);
  private static final Parameter<List<Integer>> TERMS =
      Parameter.of("terms", "", Types.list(Types.integer(0, 9))).orElse(List.of(0));
  private static final Parameter<InputFile> PATH = Parameter.of("path", "", Types.file());
  private static final Parameter<Choice<Factory<Integrand>>> INTEGRAND =
      Parameter.of("integrand", "", Types.plugin(Kind.INTEGRAND));

  private Toys() {}

  private record Fixed(List<Nodes> sets) implements Sampler {
    @Override
    public Nodes draw(int n, Rng rng) {
      return Nodes.onLine(new double[n]);
    }

    @Override
    public boolean random() {
      return false;
    }

    @Override
    public void check(int n) {
      if (sets.isEmpty() && n % 4 != 0) {
        throw new NotApplicable("needs a multiple of 4, not " + n);
      }
    }

    @Override
    public Work work(int n) {
      // Past some size it holds no matrix.
      return new Work(n <= 20_000 ? 8.0 * n * n : n, 100.0 * n);
    }
  }

  static Catalogue catalogue(int integrandRevision) {
    Basis basis = Basis.ofDoubles((m, x) -> 1, m -> 1);
    Estimator equal = (problem, target) -> Weights.of(problem.precision().of(new double[1]));
    Metric zero = rule -> new Score(0, 0, 0, 0);
    return Catalogue.of(
        List.of(
            Definition.of(
                    Kind.KERNEL,
                    "smooth",
                    "",
                    given ->
                        Kernel.on(Measure.uniform(given.get(ORDER).size()))
                            .with(Capability.BASIS, basis))
                .taking(ORDER),
            Definition.of(Kind.KERNEL, "bare", "", given -> Kernel.on(Measure.uniform(1))),
            Definition.of(
                Kind.SAMPLER,
                "random",
                "",
                given -> kernel -> (n, rng) -> Nodes.onLine(new double[n])),
            Definition.of(Kind.SAMPLER, "fours", "", given -> kernel -> new Fixed(List.of())),
            Definition.of(Kind.SAMPLER, "file", "", given -> kernel -> sets(given.get(PATH)))
                .taking(PATH),
            Definition.of(
                Kind.SAMPLER,
                "broken",
                "",
                given ->
                    kernel -> {
                      throw new IllegalStateException("no luck");
                    }),
            Definition.of(Kind.ESTIMATOR, "equal", "", given -> kernel -> equal).taking(LEVEL),
            Definition.of(
                Kind.ESTIMATOR,
                "spectral",
                "",
                given ->
                    kernel -> {
                      kernel.require(Capability.BASIS);
                      return equal;
                    }),
            Definition.of(Kind.INTEGRAND, "wave", "", given -> kernel -> null)
                .taking(LEVEL, TERMS)
                .revised(integrandRevision),
            Definition.of(Kind.METRIC, "wce2", "", given -> kernel -> zero),
            Definition.of(Kind.METRIC, "error", "", given -> kernel -> zero).taking(INTEGRAND)));
  }

  /** Each byte of the file is a digit, the size of one set. */
  private static Sampler sets(InputFile file) {
    try {
      return new Fixed(
          file.content()
              .asCharSource(StandardCharsets.UTF_8)
              .read()
              .chars()
              .mapToObj(digit -> Nodes.onLine(new double[digit - '0']))
              .toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static InputFile file(String path, String content) {
    return new InputFile(path, ByteSource.wrap(content.getBytes(StandardCharsets.UTF_8)));
  }

  static Plan plan(SuiteFile file, OptionalInt repetitions) {
    return new Planner(catalogue(1)).plan(file, repetitions);
  }

  static Plan plan(String text, InputFile... files) {
    return plan(SuiteFile.of("toy", text, List.of(files)), OptionalInt.empty());
  }
}
