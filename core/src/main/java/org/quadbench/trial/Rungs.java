package org.quadbench.trial;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;

/** One kernel's workspaces on one node set, and the weights found on each. */
final class Rungs {
  private record Key(Estimator estimator, Target target, int bits) {
    /** An estimator's own hash may go through all of its fields. */
    @Override
    public int hashCode() {
      return 31 * target.hashCode() + bits;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key that
          && bits == that.bits
          && target.equals(that.target)
          && Objects.equals(estimator, that.estimator);
    }
  }

  final Kernel kernel;
  final Trials trials;
  final Nodes nodes;

  /** The share of its diagonal that is added to every Gram matrix; 0 but for a printed rule. */
  final double penalty;

  /** How much the rounding of the nodes adds to the error in a kernel value, as a factor. */
  final double nodeRounding;

  final Once<BasisTables> tables;
  final Once<int[]> distinct;
  private final List<Workspace> workspaces = new ArrayList<>(2);
  private final Map<Key, Once<Weights>> weights = new LinkedHashMap<>();
  private @Nullable Rungs assumed;

  Rungs(Kernel kernel, Trials trials, double penalty) {
    this.kernel = kernel;
    this.trials = trials;
    this.nodes = trials.nodes;
    this.penalty = penalty;
    this.nodeRounding = nodes.isDefined() ? KernelRounding.ofDefinedNodes(kernel.measure()) : 1;
    this.tables = new Once<>(() -> trials.tables(kernel));
    this.distinct = new Once<>(() -> Repeats.distinct(kernel, nodes));
  }

  Workspace at(Precision precision) {
    for (Workspace known : workspaces) {
      if (known.precision().equals(precision)) {
        return known;
      }
    }
    Workspace made = new Workspace(this, precision);
    workspaces.add(made);
    return made;
  }

  /** The same nodes under a kernel that an estimator assumes. Only the last is kept. */
  Rungs under(Kernel other) {
    if (assumed == null || !assumed.kernel.equals(other)) {
      assumed = new Rungs(other, trials, penalty);
    }
    return assumed;
  }

  /** The estimator's weights in one precision. */
  Weights weights(Estimator estimator, Target target, Precision precision) {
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
    if (!precision.arbitrary()) {
      for (double weight : Storage.high(values)) {
        if (!Double.isFinite(weight)) {
          throw new Imprecise("a weight is not finite");
        }
      }
    }
    return found;
  }
}
