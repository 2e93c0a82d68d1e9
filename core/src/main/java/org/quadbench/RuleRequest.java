package org.quadbench;

import java.util.OptionalInt;

/**
 * Asks for one rule. Plugins and the target are written as in a suite.
 *
 * @param kernel may be empty if there is a measure
 * @param measure empty for the kernel's own
 * @param n may be empty for a sampler whose sets have one size, such as {@code file}
 * @param seed gives the nodes of the first repetition of a suite with this seed
 */
public record RuleRequest(
    String kernel,
    String sampler,
    String estimator,
    String target,
    OptionalInt n,
    long seed,
    String measure) {
  /** Under the kernel's own measure. */
  public RuleRequest(
      String kernel, String sampler, String estimator, String target, OptionalInt n, long seed) {
    this(kernel, sampler, estimator, target, n, seed, "");
  }

  /** The same under another measure. */
  public RuleRequest under(String other) {
    return new RuleRequest(kernel, sampler, estimator, target, n, seed, other);
  }

  /** For the target {@code one} and the seed 0. */
  public static RuleRequest of(String kernel, String sampler, String estimator, int n) {
    return new RuleRequest(kernel, sampler, estimator, "one", OptionalInt.of(n), 0);
  }
}
