package org.quadbench;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.Pairing;
import org.quadbench.engine.Draws;
import org.quadbench.engine.EmbeddingTables;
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
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;
import org.quadbench.spi.measure.Atoms;
import org.quadbench.suite.Targets;
import org.quadbench.trial.PrintedRule;
import org.quadbench.trial.Trials;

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
    var kernel = read(this::kernel);
    var sampler = read(() -> catalogue.choice(Kind.SAMPLER, request.sampler()));
    var estimator = read(() -> catalogue.choice(Kind.ESTIMATOR, request.estimator()));
    var target = read(() -> Targets.parse(request.target()));
    if (!mistakes.isEmpty()) {
      throw new BadInput(String.join("\n", mistakes));
    }
    return make(
        kernel.orElseThrow(), sampler.orElseThrow(), estimator.orElseThrow(), target.orElseThrow());
  }

  private Choice<Kernel> kernel() {
    if (request.kernel().isBlank() && request.measure().isBlank()) {
      throw new BadInput("give a kernel with --kernel, a measure with --measure, or both");
    }
    Choice<Kernel> kernel =
        request.kernel().isBlank()
            ? Pairing.NO_KERNEL
            : catalogue.choice(Kind.KERNEL, request.kernel());
    if (request.measure().isBlank()) {
      return kernel;
    }
    Choice<Measure> measure = catalogue.choice(Kind.MEASURE, request.measure());
    return kernel.under(call(measure, measure::make));
  }

  private QuadratureRule make(
      Choice<Kernel> kernelChoice,
      Choice<Factory<Sampler>> samplerChoice,
      Choice<Factory<Estimator>> estimatorChoice,
      Target target) {
    Kernel kernel = call(kernelChoice, () -> Pairing.make(kernelChoice));
    if (!target.isOne() && kernel.find(Capability.BASIS).isEmpty()) {
      throw new BadInput(
          "the target " + target.text() + " needs a kernel with " + Capability.BASIS.description());
    }
    Sampler sampler = call(samplerChoice, () -> samplerChoice.make().on(kernel));
    Estimator estimator = call(estimatorChoice, () -> estimatorChoice.make().on(kernel));
    List<Integer> setSizes = call(samplerChoice, sampler::sets).stream().map(Nodes::size).toList();
    int n = size(setSizes);
    Work drawing =
        call(
            samplerChoice,
            () -> {
              sampler.check(n);
              return sampler.work(n);
            });
    // Up to the dense limit, defined nodes are rounded first, and lose their structure.
    Sampler printed = n > Limits.DENSE_SIZE ? sampler : (size, rng) -> sampler.draw(size, rng);
    Work weighing =
        call(
            estimatorChoice,
            () -> {
              estimator.check(sampler, target, n);
              return Work.of(estimator, printed, n);
            });
    if (kernel.find(Capability.VALUES).isPresent()) {
      weighing = weighing.plus(call(kernelChoice, () -> Work.ofGramProduct(kernel, printed, n)));
    }
    Work work = drawing.plus(weighing);
    Memory.requireTime("this rule", n, work.operations());
    Memory.require("this rule", work.bytes(), Runtime.getRuntime().maxMemory());

    EmbeddingTables.compute(kernel, progress);
    Draws draws =
        new Draws(request.seed(), new Series.Made<>(samplerChoice, sampler), kernel.measure());
    Nodes nodes = Watch.over(drawing.operations(), progress, () -> draws.nodes(n, 0));
    Trials trials = new Trials(nodes, 0);
    PrintedRule rule =
        Watch.over(weighing.operations(), progress, () -> trials.rule(kernel, estimator, target));
    List<String> notes = new ArrayList<>(kernel.measure().domain().notes());
    catalogue
        .replaced()
        .forEach(skip -> notes.add("Skipped " + skip.what() + ": " + skip.reason() + "."));
    if (setSizes.indexOf(n) != setSizes.lastIndexOf(n)) {
      notes.add("These are the nodes of the first of several sets of that size.");
    }
    if (!rule.note().isEmpty()) {
      notes.add(rule.note());
    }
    List<Integer> rows =
        kernel.measure().find(Atoms.class).map(atoms -> rows(nodes, atoms)).orElse(List.of());
    return new QuadratureRule(nodes, Doubles.asList(rule.weights()), rule.wce2(), notes, rows);
  }

  private static List<Integer> rows(Nodes nodes, Atoms atoms) {
    int[] found =
        IntStream.range(0, nodes.size()).map(i -> atoms.indexOf(nodes.point(i))).toArray();
    return IntStream.of(found).anyMatch(atom -> atom < 0)
        ? List.of()
        : IntStream.of(found).mapToObj(atoms::rowNumber).toList();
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
