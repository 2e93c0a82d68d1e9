package org.quadbench.suite;

import java.util.List;
import java.util.Optional;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Value;

/**
 * What a suite file says, with its sweeps taken apart and its mistakes left out.
 *
 * @param figures as typed; they are read once the series are known
 */
public record Suite(
    Value document,
    String title,
    long seed,
    List<Integer> sizes,
    int repetitions,
    List<Use<Kernel>> kernels,
    List<Target> targets,
    List<Method> methods,
    List<Use<Factory<Metric>>> metrics,
    Optional<Value> figures,
    List<InputFile> inputs) {
  /** A choice, what it made, and where it stands. */
  public record Use<T>(Choice<T> choice, T made, Value at) {}

  /**
   * One entry of {@code methods}, which crosses its samplers and estimators.
   *
   * @param sound whether it, and all that it is crossed with, was read without a mistake
   */
  public record Method(
      Value at,
      List<Use<Factory<Sampler>>> samplers,
      List<Use<Factory<Estimator>>> estimators,
      Optional<String> label,
      Optional<List<Integer>> sizes,
      Optional<Integer> repetitions,
      boolean sound) {}
}
