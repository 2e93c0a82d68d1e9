package org.quadbench.trial;

import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Entrywise;
import org.quadbench.numerics.linear.Uncertainty;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;
import org.quadbench.spi.theory.Theorems;

/** An estimator's weights, found in one precision and scored in another. */
final class RuleOnRungs implements Rule {
  private final Rungs rungs;
  private final Estimator estimator;
  private final Target target;
  private final Precision solving;
  private final Precision scoring;
  private @Nullable Weights solved;
  private @Nullable Reals values;
  private @Nullable Uncertainty uncertainty;

  RuleOnRungs(
      Rungs rungs, Estimator estimator, Target target, Precision solving, Precision scoring) {
    this.rungs = rungs;
    this.estimator = estimator;
    this.target = target;
    this.solving = solving;
    this.scoring = scoring;
  }

  @Override
  public Problem problem() {
    return rungs.at(scoring);
  }

  @Override
  public Target target() {
    return target;
  }

  @Override
  public Reals weights() {
    if (values == null) {
      values = solved().values().to(scoring);
    }
    return values;
  }

  @Override
  public double errorNorm() {
    return uncertainty().norm();
  }

  @Override
  public double errorAlong(Reals v, double enough) {
    return uncertainty().along(v, enough);
  }

  @Override
  public double errorInKernelNorm() {
    return uncertainty().in(rungs.at(solving)::kernelNorm);
  }

  @Override
  public boolean optimal() {
    return Theorems.of(estimator).optimal();
  }

  @Override
  public boolean equalWeights() {
    return target.isOne() && Theorems.of(estimator).equalWeights();
  }

  @Override
  public Rule finer() {
    return new RuleOnRungs(rungs, estimator, target, solving.next(), scoring.next());
  }

  @Override
  public double seconds() {
    // A precision that cannot find the weights throws before the clock starts.
    found(solving);
    long start = System.nanoTime();
    estimator.weights(new Rungs(rungs.kernel, new Trials(rungs.nodes, 0), 0).at(solving), target);
    return rungs.trials.drawSeconds + (System.nanoTime() - start) / 1e9;
  }

  private Weights solved() {
    if (solved == null) {
      solved = found(solving);
    }
    return solved;
  }

  private Weights found(Precision precision) {
    return rungs.weights(estimator, target, precision);
  }

  private Uncertainty uncertainty() {
    if (uncertainty == null) {
      Weights found = solved();
      uncertainty =
          found
              .uncertainty()
              .orElseGet(() -> Entrywise.against(found.values(), found(solving.next()).values()));
    }
    return uncertainty;
  }
}
