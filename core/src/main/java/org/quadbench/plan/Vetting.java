package org.quadbench.plan;

import java.util.Objects;
import java.util.Set;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;
import org.quadbench.spi.theory.Theorems;

/**
 * Asks each plugin what a run must know of it beside its trials. One that throws or gives null is
 * then a mistake in the plan, with its name and line, and the engine needs no guard of its own.
 */
final class Vetting {
  private Vetting() {}

  static void kernel(Kernel kernel) {
    answered(
        kernel.find(Capability.SPECTRUM).map(Spectrum::exponential),
        kernel.find(Capability.VALUES).map(KernelValues::analytic));
  }

  static void sampler(Sampler sampler, int n) {
    sampler.check(n);
    answered(
        sampler.work(n), sampler.law(), sampler.structure(), sampler.random(), sampler.weighted());
  }

  static void estimator(Estimator estimator, Kernel kernel, Sampler sampler, Target target, int n) {
    estimator.check(sampler, target, n);
    Theorems theorems = Theorems.of(estimator);
    answered(
        Work.of(estimator, sampler, n),
        theorems.companion(sampler.law(), target, n),
        theorems.optimal() && Work.ofLeastError(kernel, sampler, target, n).isPresent());
  }

  static void metric(Metric metric, Sampler sampler, Target target, Set<Integer> sizes) {
    metric.check(target);
    answered(metric.signed(), metric.ranks(), metric.timed(), metric.wce2Power());
    sizes.forEach(n -> answered(Work.of(metric, sampler, n)));
  }

  private static void answered(Object... answers) {
    for (Object answer : answers) {
      Objects.requireNonNull(answer, "it returned null");
    }
  }
}
