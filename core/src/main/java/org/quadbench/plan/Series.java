package org.quadbench.plan;

import com.google.common.collect.ImmutableSortedMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.quadbench.report.Facets;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;
import org.quadbench.spi.theory.Companion;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.PrintedRule;
import org.quadbench.trial.Trials;
import org.quadbench.trial.WorstCaseError;

/**
 * One curve: a kernel, sampler, estimator, target and metric over some sizes.
 *
 * @param label the method's label, as typed or made up; it is not part of the key
 * @param repetitions the number of trials at each size N
 */
public record Series(
    Made<Kernel> kernel,
    Made<Sampler> sampler,
    Made<Estimator> estimator,
    Target target,
    Made<Metric> metric,
    String label,
    SortedMap<Integer, Integer> repetitions) {

  /** A choice and what it made. Within a plan, equal choices on one kernel share one instance. */
  public record Made<T>(Choice<?> choice, T plugin) {}

  /** This series at the sizes of both, each with the larger number of repetitions. */
  public Series joined(Series other) {
    SortedMap<Integer, Integer> both = new TreeMap<>(repetitions);
    other.repetitions.forEach((n, count) -> both.merge(n, count, Math::max));
    return new Series(
        kernel, sampler, estimator, target, metric, label, ImmutableSortedMap.copyOfSorted(both));
  }

  /** Its value on a node set. */
  public Outcome evaluate(Trials trials) {
    return trials.evaluate(kernel.plugin(), estimator.plugin(), target, metric.plugin());
  }

  /** Its rule on a node set, in doubles. */
  public PrintedRule rule(Trials trials) {
    return trials.rule(kernel.plugin(), estimator.plugin(), target);
  }

  /** Roughly the most memory that one trial at size n needs, in bytes. */
  public double bytes(int n) {
    int sets = companion(n).isPresent() ? 2 : 1;
    return drawing(n).bytes() + sets * (weighing(n).bytes() + scoring(n).bytes());
  }

  /** The size that needs the most memory, with its bytes. A larger one may hold no matrix. */
  Map.Entry<Integer, Double> bulkiest() {
    return repetitions.keySet().stream()
        .map(n -> Map.entry(n, bytes(n)))
        .reduce((most, next) -> next.getValue() < most.getValue() ? most : next)
        .orElseThrow();
  }

  /**
   * The companion draws of its mean at size n. Their weights add noise in proportion to the value,
   * which would swamp the spread of a time or of an estimate.
   */
  public Optional<Companion> companion(int n) {
    return Theorems.of(estimator.plugin())
        .companion(sampler.plugin().law(), target, n)
        .filter(unused -> metric.plugin().ranks() && !metric.plugin().timed());
  }

  /** What its sampler takes at size n. */
  public Work drawing(int n) {
    return sampler.plugin().work(n);
  }

  /** What its estimator takes at size n. */
  public Work weighing(int n) {
    return leastError(n).orElseGet(() -> Work.of(estimator.plugin(), sampler.plugin(), n));
  }

  /** What its metric takes at size n. */
  public Work scoring(int n) {
    return leastError(n).isPresent()
        ? new Work(0, 0)
        : Work.of(metric.plugin(), sampler.plugin(), n);
  }

  /** What both take together, where the worst-case error of optimal weights needs no weights. */
  private Optional<Work> leastError(int n) {
    return metric.plugin() instanceof WorstCaseError && Theorems.of(estimator.plugin()).optimal()
        ? Work.ofLeastError(kernel.plugin(), sampler.plugin(), target, n)
        : Optional.empty();
  }

  /** What messages call it. */
  public String text() {
    String method = sampler.choice().text() + " + " + estimator.choice().text();
    return kernel.choice().text()
        + " + "
        + method
        + ", "
        + metric.choice().text()
        + " for "
        + target.text();
  }

  /** Its leading columns in tables. */
  public SeriesName name() {
    SortedMap<String, String> parameters = new TreeMap<>();
    List<Choice<?>> choices =
        new ArrayList<>(
            List.of(kernel.choice(), sampler.choice(), estimator.choice(), metric.choice()));
    if (kernel.choice().setting().isPresent()) {
      Choice<?> measure = kernel.choice().setting().get();
      choices.add(measure);
      parameters.put(Facets.MEASURE, measure.name());
      parameters.put(Facets.MEASURE + ".dimension", "" + kernel.plugin().measure().dimension());
    }
    estimator
        .choice()
        .setting()
        .ifPresent(other -> parameters.put(Facets.ASSUMES, other.textAsGiven()));
    for (Choice<?> choice : choices) {
      for (Parameter<?> parameter : choice.definition().parameters()) {
        if (!choice.arguments().isVoid(parameter)) {
          parameters.put(
              choice.definition().kind() + "." + parameter.name(),
              choice.arguments().text(parameter));
        }
      }
    }
    return new SeriesName(
        kernel.choice().name(),
        sampler.choice().name(),
        estimator.choice().name(),
        target.text(),
        metric.choice().name(),
        label,
        parameters);
  }

  /** Draws are seeded by the sampler as typed, where a file counts by its path. */
  public String stream() {
    return sampler.plugin().sets().isEmpty() ? " " + sampler.choice().text() : "";
  }

  /** All that determines the values but the seed, the {@link #stream}, N and the repetition. */
  public String key() {
    return String.join(
        "\n",
        kernel.choice().key(),
        sampler.choice().key(),
        estimator.choice().key(),
        target.text(),
        metric.choice().key());
  }
}
