package org.quadbench.plan;

import java.util.SortedMap;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;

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
