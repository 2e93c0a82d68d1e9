package org.quadbench.metrics;

import org.quadbench.numerics.Reals;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Score;

/** Σ |w_i|. */
final class WeightNorm implements Metric {
  static final Definition<Factory<Metric>> DEFINITION =
      Definition.<Factory<Metric>>of(
          Kind.METRIC,
          "weight-norm",
          "Σ|w|, the factor by which the rule may amplify noise in f.",
          arguments -> kernel -> new WeightNorm());

  @Override
  public Score score(Rule rule) {
    Reals w = rule.weights();
    double sum = w.abs().sum().at(0);
    return new Score(
        sum, w.size() * w.precision().epsilon() * sum, Math.sqrt(w.size()) * rule.errorNorm(), 0);
  }
}
