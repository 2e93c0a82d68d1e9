package org.quadbench;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.engine.Draws;
import org.quadbench.engine.Progress;
import org.quadbench.engine.Watch;
import org.quadbench.plan.Memory;
import org.quadbench.plan.Series;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.suite.Targets;
import org.quadbench.trial.PrintedRule;
import org.quadbench.trial.Trial;

/** Makes one rule. What a suite would skip is bad input here. */
final class RuleMaker {
  private final Catalogue catalogue;
  private final RuleRequest request;
  private final Progress progress;
  private final List<String> mistakes = new ArrayList<>();

  RuleMaker(Catalogue catalogue, RuleRequest request, Progress progress) {
    this.progress = progress;
    this.catalogue = catalogue;
    this.request = request;
  }

  QuadratureRule make() {
    var kernel = read(() -> catalogue.choice(Kind.KERNEL, request.kernel()));
    var sampler = read(() -> catalogue.choice(Kind.SAMPLER, request.sampler()));
    var estimator = read(() -> catalogue.choice(Kind.ESTIMATOR, request.estimator()));
    var target = read(() -> Targets.parse(request.target()));
    if (!mistakes.isEmpty()) {
      throw new BadInput(String.join("\n", mistakes));
    }
    return make(
        call(kernel.orElseThrow(), kernel.orElseThrow()::make),
        sampler.orElseThrow(),
        estimator.orElseThrow(),
        target.orElseThrow());
  }

  private QuadratureRule make(
      Kernel kernel,
      Choice<Factory<Sampler>> samplerChoice,
      Choice<Factory<Estimator>> estimatorChoice,
      Target target) {
    if (!target.isOne() && kernel.find(Capability.BASIS).isEmpty()) {
      throw new BadInput(
          "the target " + target.text() + " needs a kernel with " + Capability.BASIS.description());
    }
    Sampler sampler = call(samplerChoice, () -> samplerChoice.make().on(kernel));
    Estimator estimator = call(estimatorChoice, () -> estimatorChoice.make().on(kernel));
    List<Integer> setSizes = sampler.sets().stream().map(Nodes::size).toList();
    int n = size(setSizes);
    double bytes =
        call(
                samplerChoice,
                () -> {
                  sampler.check(n);
                  return sampler.bytes(n);
                })
            + call(
                estimatorChoice,
                () -> {
                  estimator.check(sampler, target, n);
                  return estimator.bytes(n);
                });
    Memory.require("this rule", bytes, Runtime.getRuntime().maxMemory());

    Draws draws =
        new Draws(request.seed(), new Series.Made<>(samplerChoice, sampler), kernel.measure());
    Nodes nodes = Watch.over(sampler.cost(n), progress, () -> draws.nodes(n, 0));
    PrintedRule rule =
        Watch.over(
            estimator.cost(n), progress, () -> new Trial(nodes, 0).rule(kernel, estimator, target));
    List<String> notes = new ArrayList<>();
    if (setSizes.indexOf(n) != setSizes.lastIndexOf(n)) {
      notes.add("These are the nodes of the first of several sets of that size.");
    }
    if (!rule.note().isEmpty()) {
      notes.add(rule.note());
    }
    return new QuadratureRule(nodes, Doubles.asList(rule.weights()), rule.wce2(), notes);
  }

  private int size(List<Integer> setSizes) {
    List<Integer> sizes = setSizes.stream().distinct().sorted().toList();
    String offered = sizes.isEmpty() ? "" : "; the sampler's sets have the sizes " + sizes;
    if (request.n().isEmpty() && sizes.size() != 1) {
      throw new BadInput("give the number of nodes with -n" + offered);
    }
    int n = request.n().orElseGet(() -> sizes.get(0));
    if (n < 1 || n > Limits.SIZE) {
      throw new BadInput("the number of nodes must be from 1 to " + Limits.SIZE + ", not " + n);
    }
    if (!sizes.isEmpty() && !sizes.contains(n)) {
      throw new BadInput("there is no set of " + n + " nodes" + offered);
    }
    return n;
  }

  private <T> Optional<T> read(Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (BadInput e) {
      mistakes.add(String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  private <T> T call(Choice<?> choice, Supplier<T> code) {
    try {
      return catalogue.guarded(choice.definition(), code);
    } catch (NotApplicable e) {
      throw new BadInput(choice.name() + " " + e.getMessage());
    } catch (BadInput e) {
      throw new BadInput(choice.name() + ": " + e.getMessage());
    }
  }
}
