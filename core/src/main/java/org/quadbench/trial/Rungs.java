package org.quadbench.trial;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Uncertainty;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Rule;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;

/** One kernel's workspaces in a trial, and the weights found on each. */
final class Rungs {
  private record Key(Estimator estimator, Target target, int bits) {}

  final Kernel kernel;
  final Nodes nodes;
  private final double drawSeconds;
  private final Supplier<BasisTables> tables;
  private final Once<int[]> distinct;
  private final Map<Integer, Workspace> workspaces = new LinkedHashMap<>();
  private final Map<Key, Once<Weights>> weights = new LinkedHashMap<>();

  Rungs(Kernel kernel, Nodes nodes, double drawSeconds, Supplier<BasisTables> tables) {
    this.kernel = kernel;
    this.nodes = nodes;
    this.drawSeconds = drawSeconds;
    this.tables = tables;
    this.distinct = new Once<>(() -> Repeats.distinct(kernel, nodes));
  }

  Workspace at(Precision precision) {
    return workspaces.computeIfAbsent(
        precision.bits(), bits -> new Workspace(kernel, nodes, precision, tables, distinct));
  }

  /** The estimator's weights, found in one precision and to be scored in another. */
  Rule rule(Estimator estimator, Target target, Precision solving, Precision scoring) {
    Weights found = weights(estimator, target, solving);
    Uncertainty uncertainty =
        found.uncertainty().isPresent()
            ? found.uncertainty().get()
            : new RungDifference(
                found.values(), weights(estimator, target, solving.next()).values());
    return new Found(
        estimator, target, found.values().to(scoring), uncertainty, at(solving), at(scoring));
  }

  private Weights weights(Estimator estimator, Target target, Precision precision) {
    return weights
        .computeIfAbsent(
            new Key(estimator, target, precision.bits()),
            key -> new Once<>(() -> checked(estimator.weights(at(precision), target), precision)))
        .get();
  }

  private Weights checked(Weights found, Precision precision) {
    Reals values = found.values();
    if (values.size() != nodes.size() || !values.precision().equals(precision)) {
      throw new NoRule(
          "the estimator must give one weight for each node, in the problem's precision");
    }
    for (int i = 0; i < values.size() && !precision.arbitrary(); i++) {
      if (!Double.isFinite(values.at(i))) {
        throw new Imprecise("a weight is not finite");
      }
    }
    return found;
  }

  private final class Found implements Rule {
    private final Estimator estimator;
    private final Target target;
    private final Reals values;
    private final Uncertainty uncertainty;
    private final Workspace solving;
    private final Workspace scoring;

    Found(
        Estimator estimator,
        Target target,
        Reals values,
        Uncertainty uncertainty,
        Workspace solving,
        Workspace scoring) {
      this.estimator = estimator;
      this.target = target;
      this.values = values;
      this.uncertainty = uncertainty;
      this.solving = solving;
      this.scoring = scoring;
    }

    @Override
    public Problem problem() {
      return scoring;
    }

    @Override
    public Target target() {
      return target;
    }

    @Override
    public Reals weights() {
      return values;
    }

    @Override
    public double errorNorm() {
      return uncertainty.norm();
    }

    @Override
    public double errorAlong(Reals v, double enough) {
      return uncertainty.along(v, enough);
    }

    @Override
    public double errorInKernelNorm() {
      return uncertainty.in(solving::kernelNorm);
    }

    @Override
    public double seconds() {
      long start = System.nanoTime();
      Once<BasisTables> own = new Once<>(() -> new BasisTables(kernel, nodes));
      estimator.weights(new Rungs(kernel, nodes, 0, own::get).at(solving.precision()), target);
      return drawSeconds + (System.nanoTime() - start) / 1e9;
    }
  }
}
