package org.quadbench.acceptance.plugins;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.Quadbench;
import org.quadbench.RuleRequest;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.engine.RunOptions;
import org.quadbench.numerics.Rng;
import org.quadbench.plan.Plan;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;
import org.quadbench.suite.SuiteFile;

/** A plugin that throws when it is asked for its work is a mistake that names it. */
class UnstatedWorkTest {
  /** It fails at N = 4 alone, which is neither the first size nor the last. */
  private static final class Unstated implements Sampler, Estimator, Metric, Work.Stated {
    @Override
    public Nodes draw(int n, Rng rng) {
      throw new AssertionError("nothing may run");
    }

    @Override
    public Weights weights(Problem problem, Target target) {
      throw new AssertionError("nothing may run");
    }

    @Override
    public Score score(Rule rule) {
      throw new AssertionError("nothing may run");
    }

    @Override
    public Work work(Sampler sampler, int n) {
      return work(n);
    }

    @Override
    public Work work(int n) {
      if (n == 4) {
        throw new UnsupportedOperationException("no idea");
      }
      return new Work(1, 1);
    }
  }

  private static Quadbench withUnstated() {
    List<Definition<?>> all = new ArrayList<>(Catalogue.load(List.of()).definitions());
    all.add(Definition.of(Kind.SAMPLER, "mine", "Mine.", a -> k -> new Unstated()));
    all.add(Definition.of(Kind.ESTIMATOR, "mine", "Mine.", a -> k -> new Unstated()));
    all.add(Definition.of(Kind.METRIC, "mine", "Mine.", a -> k -> new Unstated()));
    return Quadbench.load(
        List.of(), binder -> binder.bind(Catalogue.class).toInstance(Catalogue.of(all)));
  }

  @ParameterizedTest
  @CsvSource({
    "sampler, mine, uniform, wce2",
    "estimator, iid, mine, wce2",
    "metric, grid, uniform, mine"
  })
  void theMessageNamesThePluginAndTheCause(
      String kind, String sampler, String estimator, String metric, @TempDir Path folder) {
    Quadbench quadbench = withUnstated();
    String suite =
        String.format(
            Locale.ROOT,
            "sizes: [2, 4, 8]\nkernels: [gaussian]\nmethods: [{sampler: %s, estimator: %s}]\nmetrics: [%s]\n",
            sampler,
            estimator,
            metric);
    SuiteFile file = SuiteFile.of("toy", suite, List.of());
    Plan plan = quadbench.plan(file, OptionalInt.empty());
    Path out = folder.resolve("results");
    assertNames(kind, () -> quadbench.run(plan, RunOptions.into(out)));
    assertFalse(Files.exists(out));
    if (!kind.equals("metric")) {
      assertNames(kind, () -> quadbench.rule(RuleRequest.of("gaussian", sampler, estimator, 4)));
    }
  }

  private static void assertNames(String kind, Executable command) {
    String message = assertThrows(BadInput.class, command).getMessage();
    assertTrue(message.matches(".*the " + kind + " 'mine' failed .*no idea.*"), message);
  }
}
