package org.quadbench.suite;

import java.util.List;
import java.util.Optional;
import org.quadbench.report.Report;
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
 * @param document as typed; its figures and styles are read once the series are known
 * @param kernels each under each measure, if there are measures
 * @param skips the pairs of a measure and a kernel that cannot be, and what measures have to say
 * @param baseline a label, which is checked once the series are known
 */
public record Suite(
    Value document,
    String title,
    long seed,
    List<Integer> sizes,
    int repetitions,
    List<Use<Kernel>> kernels,
    List<Report.Skip> skips,
    List<Target> targets,
    List<Method> methods,
    List<Use<Factory<Metric>>> metrics,
    Optional<Value.Text> baseline,
    List<InputFile> inputs) {
  /** A choice, what it made, and where it stands. */
  public record Use<T>(Choice<T> choice, T made, Value at) {}

  /** A kernel that waits for its measure, and where it stands. */
  public record Unmade(Choice<Kernel> choice, Value at) {}

  /**
   * One entry of {@code methods}, which crosses its samplers and estimators.
   *
   * @param sound whether it, and all that it is crossed with, was read without a mistake
   */
  public record Method(
      Value at,
      List<Use<Factory<Sampler>>> samplers,
      List<Use<Factory<Estimator>>> estimators,
      List<Unmade> assumes,
      Optional<String> label,
      Optional<List<Integer>> sizes,
      Optional<Integer> repetitions,
      boolean sound) {}
}
