package org.quadbench.metrics;

import org.quadbench.spi.Definition;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Score;

/** The time that nodes and weights take. */
final class Seconds implements Metric {
  static final Definition<?> DEFINITION =
      Definition.metric(
          "seconds",
          "The time to draw the nodes and solve for the weights, in the lowest precision that can. It differs from run to run.",
          kernel -> new Seconds());

  @Override
  public Score score(Rule rule) {
    return new Score(rule.seconds(), 0, 0, 0);
  }

  @Override
  public boolean timed() {
    return true;
  }
}
