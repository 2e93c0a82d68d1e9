package org.quadbench.spi;

import java.util.Optional;
import java.util.function.Function;
import org.quadbench.spi.gram.FastGram;

/**
 * Roughly what one trial takes of a plugin. The engine uses it to refuse what cannot fit, to
 * balance threads and shards, and to estimate the time left.
 */
public record Work(double bytes, double operations) {
  /** Past this size the dense product K w does not hold K. */
  public static final int HELD_UP_TO = 2048;

  /** Σ φ_m² is found at so many nodes at a time. */
  public static final int INTENSITY_BLOCK = 512;

  /** For an estimator or metric that takes much more than a few operations for each node. */
  @FunctionalInterface
  public interface Stated {
    /** The work on n nodes of this sampler. */
    Work work(Sampler sampler, int n);
  }

  /** What a plugin states, or else a little for each node. */
  public static Work of(Object plugin, Sampler sampler, int n) {
    return plugin instanceof Stated stated
        ? stated.work(sampler, n)
        : new Work(64.0 * n, 100.0 * n);
  }

  /** An N × N matrix and its factors, in doubles, double-doubles and arbitrary precision. */
  public static Work ofFactorisation(int n) {
    double capped = Math.min(n, 1032);
    return new Work(48.0 * n * n + 200 * capped * capped, (double) n * n * (n / 3.0 + 20));
  }

  /** A solve with K, by the operator that will be used. */
  public static Work ofGramSolve(Kernel kernel, Sampler sampler, int n) {
    return offered(kernel, gram -> gram.solve(sampler, n)).orElseGet(() -> ofFactorisation(n));
  }

  /** The least wce2, if the operator that will be used finds it without the weights. */
  public static Optional<Work> ofLeastError(Kernel kernel, Sampler sampler, Target target, int n) {
    // An operator that is asked first and solves is the one in use.
    return kernel.grams().stream()
        .filter(gram -> gram.solve(sampler, n).isPresent())
        .findFirst()
        .flatMap(gram -> gram.least(sampler, target, n));
  }

  /** A product with K, by the operator that will be used. */
  public static Work ofGramProduct(Kernel kernel, Sampler sampler, int n) {
    int dimension = kernel.measure().dimension();
    double bytes = (n <= HELD_UP_TO ? 24.0 * n * n : 0) + (4096.0 + 24 * dimension) * n;
    return offered(kernel, gram -> gram.product(sampler, n))
        .orElse(new Work(bytes, 4.0 * n * n * dimension));
  }

  private static Optional<Work> offered(Kernel kernel, Function<FastGram, Optional<Work>> work) {
    return kernel.grams().stream().flatMap(gram -> work.apply(gram).stream()).findFirst();
  }

  /** Both, in one trial. */
  public Work plus(Work other) {
    return new Work(bytes + other.bytes, operations + other.operations);
  }
}
