package org.quadbench.plan;

import java.util.ArrayList;
import java.util.List;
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
import org.quadbench.trial.Trial;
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

  /** Its value on a trial's nodes. */
  public Outcome evaluate(Trial trial) {
    return trial.evaluate(kernel.plugin(), estimator.plugin(), target, metric.plugin());
  }

  /** Roughly the most memory that one trial at size n needs, in bytes. */
  public double bytes(int n) {
    int sets = companion(n).isPresent() ? 2 : 1;
    return sampler.plugin().bytes(n) + sets * (weighing(n).bytes() + scoring(n).bytes());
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

  /** Its leading columns in tables. */
  public SeriesName name() {
    SortedMap<String, String> parameters = new TreeMap<>();
    List<Choice<?>> choices =
        new ArrayList<>(
            List.of(kernel.choice(), sampler.choice(), estimator.choice(), metric.choice()));
    kernel
        .choice()
        .setting()
        .ifPresent(
            measure -> {
              choices.add(measure);
              parameters.put(Facets.MEASURE, measure.name());
              parameters.put(
                  Facets.MEASURE + ".dimension",
                  Integer.toString(kernel.plugin().measure().dimension()));
            });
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

  /** All that determines the values but the seed, N and the repetition. */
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
