package org.quadbench.spi.theory;

import org.quadbench.numerics.Rng;
import org.quadbench.spi.Nodes;

/**
 * A second node set x′ for each draw x, from a law that favours the rare sets with large errors.
 * With q the density of that law against the law of x, the term
 *
 * <pre>v(x)/(1 + q(x)) + v(x′)/(1 + q(x′))</pre>
 *
 * has the mean of v(x) for any metric v, and a far lighter tail. These are the weights of the
 * balance heuristic in multiple importance sampling.
 *
 * <p>Companions that are {@code equals} give the same bits, and share one x′ within a repetition.
 */
@FunctionalInterface
public interface Companion {
  /** Draws x′ for x. All randomness comes from {@code rng}. */
  Draw draw(Nodes x, Rng rng);

  /**
   * The set x′.
   *
   * @param atOriginal q(x)
   * @param atCompanion q(x′), which is infinite for a set that is never drawn as x
   */
  record Draw(Nodes nodes, double atOriginal, double atCompanion) {}
}
