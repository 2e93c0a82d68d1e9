package org.quadbench.testkit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.Pairing;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Plugin;

/**
 * The checks that every plugin has to pass. A test is one call:
 *
 * <pre>Contract.of(new MyPlugin()).verify();</pre>
 */
public final class Contract {
  private static final List<String> USUAL_KERNELS =
      List.of(
          "periodic-sobolev: {order: 2}",
          "periodic-sobolev: {order: 1, dimension: 2}",
          "gaussian: {lengthscale: 0.5}",
          "jacobi: {a: 0.5, b: -0.5}");

  private final Catalogue catalogue;
  private final List<Definition<?>> definitions;
  private final List<Example> examples;
  private final List<String> kernels;

  private record Example(Definition<?> definition, String text) {}

  private Contract(
      Catalogue catalogue,
      List<Definition<?>> definitions,
      List<Example> examples,
      List<String> kernels) {
    this.catalogue = catalogue;
    this.definitions = definitions;
    this.examples = examples;
    this.kernels = kernels;
  }

  /** For all that a plugin defines, each with its default parameters. */
  public static Contract of(Plugin plugin) {
    return of(plugin.definitions());
  }

  /** For these definitions, each with its default parameters. */
  public static Contract of(List<Definition<?>> definitions) {
    List<Definition<?>> all = new ArrayList<>(Catalogue.load(List.of()).definitions());
    for (Definition<?> own : definitions) {
      all.removeIf(
          other -> other.kind() == own.kind() && other.name().equalsIgnoreCase(own.name()));
    }
    all.addAll(definitions);
    return new Contract(Catalogue.of(all), List.copyOf(definitions), List.of(), USUAL_KERNELS);
  }

  /**
   * Also checks a plugin with these parameters, written as in a suite. A plugin with a required
   * parameter needs at least one such example.
   */
  public Contract with(Kind<?> kind, String example) {
    List<Example> more = new ArrayList<>(examples);
    Definition<?> definition = catalogue.choice(kind, example).definition();
    Check.require(definitions.contains(definition), example + " is not among the plugins to check");
    more.add(new Example(definition, example));
    return new Contract(catalogue, definitions, more, kernels);
  }

  /** Tries samplers, estimators, integrands and metrics on these kernels, not the usual ones. */
  public Contract on(String... kernels) {
    return new Contract(catalogue, definitions, examples, List.of(kernels));
  }

  /** Runs every check, and throws one {@link AssertionError} that names all that failed. */
  public void verify() {
    List<String> failures = new ArrayList<>();
    List<Throwable> causes = new ArrayList<>();
    for (Check check : checks()) {
      try {
        check.run();
      } catch (AssertionError | RuntimeException e) {
        failures.add(check.name() + ": " + e);
        causes.add(e);
      }
    }
    if (!failures.isEmpty()) {
      throw new AssertionError(String.join("\n", failures), causes.get(0));
    }
  }

  /** The checks one by one, for JUnit's dynamic tests. */
  public List<Check> checks() {
    List<Check> checks = new ArrayList<>();
    for (Choice<Measure> choice : choices(Kind.MEASURE)) {
      String name = choice.text() + ": draws, map and density agree";
      checks.add(new Check(name, () -> MeasureChecks.run(choice.make())));
    }
    for (Choice<Kernel> choice : choices(Kind.KERNEL)) {
      checks.addAll(named(choice.text(), KernelChecks.of(Pairing.make(choice))));
    }
    Map<String, Kernel> hosts = new LinkedHashMap<>();
    kernels.forEach(text -> hosts.put(text, Pairing.make(catalogue.choice(Kind.KERNEL, text))));
    checks.addAll(onKernels(Kind.SAMPLER, hosts, SamplerChecks::of));
    checks.addAll(onKernels(Kind.ESTIMATOR, hosts, EstimatorChecks::of));
    checks.addAll(onKernels(Kind.INTEGRAND, hosts, IntegrandChecks::of));
    checks.addAll(onKernels(Kind.METRIC, hosts, MetricChecks::of));
    return checks;
  }

  /** The checks of a kernel under a measure, both written as in a suite. */
  public List<Check> checks(String kernel, String measure) {
    Measure made = catalogue.choice(Kind.MEASURE, measure).make();
    return named(
        kernel + " under " + measure,
        KernelChecks.of(Pairing.make(catalogue.choice(Kind.KERNEL, kernel).under(made))));
  }

  /** Every definition of one kind with its defaults, if it has them all, and its examples. */
  public <T> List<Choice<T>> choices(Kind<T> kind) {
    List<Choice<T>> choices = new ArrayList<>();
    for (Definition<?> definition : definitions) {
      if (definition.kind() != kind) {
        continue;
      }
      int before = choices.size();
      if (definition.parameters().stream().allMatch(p -> p.fallback().isPresent())) {
        choices.add(catalogue.choice(kind, definition.name()));
      }
      examples.stream()
          .filter(example -> example.definition().equals(definition))
          .forEach(example -> choices.add(catalogue.choice(kind, example.text())));
      Check.require(
          choices.size() > before,
          definition.name() + " has a required parameter: give an example with Contract.with");
    }
    return choices;
  }

  private <T> List<Check> onKernels(
      Kind<Factory<T>> kind,
      Map<String, Kernel> hosts,
      BiFunction<Factory<T>, Kernel, List<Check>> checksOf) {
    List<Check> checks = new ArrayList<>();
    for (Choice<Factory<T>> choice : choices(kind)) {
      int before = checks.size();
      List<String> reasons = new ArrayList<>();
      hosts.forEach(
          (name, kernel) -> {
            try {
              checks.addAll(
                  named(choice.text() + " on " + name, checksOf.apply(choice.make(), kernel)));
            } catch (NotApplicable | BadInput skip) {
              reasons.add(name + " (" + skip.getMessage() + ")");
            }
          });
      Check.require(
          checks.size() > before,
          choice.text() + " applies to none of " + reasons + ": name a kernel with Contract.on");
    }
    return checks;
  }

  private static List<Check> named(String subject, List<Check> checks) {
    return checks.stream().map(c -> new Check(subject + ": " + c.name(), c.test())).toList();
  }
}
