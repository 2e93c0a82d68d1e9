package org.quadbench.acceptance.plugins;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.Quadbench;
import org.quadbench.RuleRequest;
import org.quadbench.acceptance.Named;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.engine.Progress;
import org.quadbench.engine.RunOptions;
import org.quadbench.plan.Plan;
import org.quadbench.results.Shard;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Weights;
import org.quadbench.spi.Work;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.suite.SuiteFile;

/** Whichever method of a plugin throws, the user hears the cause and the plugin's name. */
class ThrowingPluginsTest {
  private static final String SUITE =
      """
      sizes: [2, 4, 8]
      repetitions: 1
      kernels: [gaussian]
      methods: [{sampler: mine, estimator: mine}]
      metrics: [mine, wce2]
      """;

  private static List<Class<?>> contract(String kind) {
    return switch (kind) {
      case "sampler" -> List.of(Sampler.class);
      case "estimator" -> List.of(Estimator.class, Theorems.class, Work.Stated.class);
      default -> List.of(Metric.class, Work.Stated.class);
    };
  }

  /** A run does without {@code dependsOn}, and only the metrics of integrands ask the other two. */
  static Stream<String> everyMethod() {
    Set<String> unasked = Set.of("dependsOn", "unbiased", "expectedSquaredError");
    return Stream.of("sampler", "estimator", "metric")
        .flatMap(
            kind ->
                contract(kind).stream()
                    .flatMap(type -> Stream.of(type.getMethods()))
                    .filter(method -> !Modifier.isStatic(method.getModifiers()))
                    .map(Method::getName)
                    .filter(name -> !unasked.contains(name))
                    .map(name -> kind + "." + name))
        .sorted();
  }

  @ParameterizedTest
  @MethodSource("everyMethod")
  void theCauseIsAMistakeOfThePlanOrANoteOfTheRun(String method, @TempDir Path folder)
      throws IOException {
    Quadbench quadbench = throwingIn(method);
    Plan plan;
    try {
      plan = plan(quadbench);
    } catch (BadInput e) {
      assertNames(method, e);
      return;
    }
    RunOptions options = new RunOptions(folder, 1, Shard.WHOLE, false, Progress.NONE);
    String notes = quadbench.run(plan, options).notes();
    assertTrue(notes.matches("(?s).*mine \\+ mine.*no idea.*"), notes);
  }

  @ParameterizedTest
  @CsvSource({"sampler.work, 4", "estimator.work, 4", "metric.work, 5", "metric.signed, 5"})
  void whatARunMustKnowIsAskedByThePlanAndHasItsLine(String method, int line) {
    BadInput mistake = assertThrows(BadInput.class, () -> plan(throwingIn(method)));
    assertNames(method, mistake);
    assertTrue(mistake.getMessage().contains("line " + line + ":"), mistake.getMessage());
  }

  @ParameterizedTest
  @ValueSource(strings = {"sampler.work", "estimator.work"})
  void aSingleRuleNamesThePluginToo(String method) {
    RuleRequest request = RuleRequest.of("gaussian", "mine", "mine", 4);
    assertNames(method, assertThrows(BadInput.class, () -> throwingIn(method).rule(request)));
  }

  private static Plan plan(Quadbench quadbench) {
    return quadbench.plan(SuiteFile.of("toy", SUITE, List.of()), OptionalInt.empty());
  }

  private static void assertNames(String method, BadInput mistake) {
    String kind = method.substring(0, method.indexOf('.'));
    String message = mistake.getMessage();
    assertTrue(message.matches(".*the " + kind + " 'mine' failed .*no idea.*"), message);
  }

  private static Quadbench throwingIn(String method) {
    List<Definition<?>> all = new ArrayList<>(Named.CATALOGUE.definitions());
    all.add(Definition.sampler("mine", "Mine.", k -> (Sampler) mine("sampler", method)));
    all.add(Definition.estimator("mine", "Mine.", k -> (Estimator) mine("estimator", method)));
    all.add(Definition.metric("mine", "Mine.", k -> (Metric) mine("metric", method)));
    return Quadbench.load(
        List.of(), binder -> binder.bind(Catalogue.class).toInstance(Catalogue.of(all)));
  }

  /** A method that takes N throws at 4 alone, which is neither the first size nor the last. */
  private static Object mine(String kind, String throwing) {
    InvocationHandler handler =
        (self, method, arguments) -> {
          boolean spared =
              arguments != null && Stream.of(arguments).anyMatch(List.of(2, 8)::contains);
          if (throwing.equals(kind + "." + method.getName()) && !spared) {
            throw new UnsupportedOperationException("no idea");
          }
          return switch (method.getName()) {
            case "draw" -> Nodes.onLine(new double[(int) arguments[0]]);
            case "weights" -> ones((Problem) arguments[0]);
            case "score" -> new Score(1, 0, 0, 0);
            case "work" -> new Work(1, 1);
            case "hashCode" -> System.identityHashCode(self);
            case "equals" -> self == arguments[0];
            default -> InvocationHandler.invokeDefault(self, method, arguments);
          };
        };
    return Proxy.newProxyInstance(
        Sampler.class.getClassLoader(), contract(kind).toArray(Class<?>[]::new), handler);
  }

  private static Weights ones(Problem problem) {
    return Weights.of(problem.precision().fill(problem.nodes().size(), 1));
  }
}
