package org.quadbench.estimators;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Entrywise;
import org.quadbench.numerics.linear.Solution;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.numerics.linear.Uncertainty;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Problem;

/**
 * Minimises wᵀK w − 2 wᵀb under w ≥ 0, by the method of Lawson and Hanson (1974), freeing as many
 * nodes in a round as the precision can solve for.
 *
 * <p>At the minimum the slope K w − b is zero where w > 0, and not negative elsewhere. The error of
 * the result follows from how well those conditions are established.
 */
final class ActiveSet {
  private final Problem problem;
  private final Symmetric gram;
  private final Reals b;
  private final double scale;
  private final double[] root;
  private final BitSet distinct = new BitSet();

  /** Takes a b whose entry i is right to a few ε·scale·√K_ii. */
  ActiveSet(Problem problem, Reals b, double scale) {
    this.problem = problem;
    this.gram = problem.gram();
    this.b = b;
    this.scale = scale;
    this.root = problem.gramDiagonal().sqrt().toDoubles();
    Arrays.stream(problem.distinct()).forEach(distinct::set);
  }

  Solution minimum() {
    int n = b.size();
    Solution best = start();
    int batch = n;
    for (int round = 0; round < 100 + 30 * n; round++) {
      Reals w = best.values();
      double[] slope = slope(w);

      int[] freed =
          downhill(w, slope).stream()
              .boxed()
              .sorted(Comparator.comparingDouble(i -> slope[i] / root[i]))
              .limit(batch)
              .mapToInt(Integer::intValue)
              .toArray();
      if (freed.length == 0) {
        return established(best, slope, noise(w));
      }
      try {
        best = improved(w, freed);
      } catch (Imprecise e) {
        if (freed.length == 1 || e.capped()) {
          throw e;
        }
        batch = freed.length / 2;
      }
    }
    throw new Imprecise("the active set cycles");
  }

  /**
   * Positive weights that are optimal on their support, which is most often the right one. Every
   * node that breaks a condition changes sides at once, for as long as their number falls (block
   * principal pivoting). After that, nodes only leave.
   */
  private Solution start() {
    BitSet free = (BitSet) distinct.clone();
    int fewest = Integer.MAX_VALUE;
    try {
      while (!free.isEmpty()) {
        Solution optimum = solve(free);
        Reals w = optimum.values();
        BitSet next = support(w);
        BitSet entering = fewest == 0 ? new BitSet() : downhill(w, slope(w));
        int wrong = free.cardinality() - next.cardinality() + entering.cardinality();
        if (wrong < fewest) {
          next.or(entering);
        }
        fewest = wrong < fewest ? wrong : 0;
        if (next.equals(free)) {
          return optimum;
        }
        free = next;
      }
    } catch (Imprecise e) {
      // So many nodes at once may need a higher rung, where the support alone does not.
      return zero();
    }
    return zero();
  }

  private Solution zero() {
    Reals zero = problem.precision().fill(b.size(), 0);
    return new Solution(zero, Entrywise.rounded(zero));
  }

  private double[] slope(Reals w) {
    return gram.times(w).minus(b).toDoubles();
  }

  /** The nodes without weight where some would surely lower the error. */
  private BitSet downhill(Reals w, double[] slope) {
    double noise = noise(w);
    BitSet downhill = (BitSet) distinct.clone();
    for (int i = 0; i < slope.length; i++) {
      if (!(w.isZero(i) && slope[i] < -noise * root[i])) {
        downhill.clear(i);
      }
    }
    return downhill;
  }

  /** The rounding error in slope i, over √K_ii. */
  private double noise(Reals w) {
    double reach = Rows.dot(w.abs().toDoubles(), root, 0, root.length);
    return problem.epsilon() * (8 + root.length / 8.0) * (reach + scale) + 0x1p-1000;
  }

  /** Walks towards the optimum on the free nodes, dropping each whose weight reaches zero. */
  private Solution improved(Reals start, int[] freed) {
    double[] w = start.toDoubles();
    BitSet free = support(start);
    BitSet before = (BitSet) free.clone();
    Arrays.stream(freed).forEach(free::set);
    while (!free.isEmpty() && !free.equals(before)) {
      Solution optimum = solve(free);
      double[] z = optimum.values().toDoubles();
      double[] reach = new double[w.length];
      Arrays.setAll(reach, i -> z[i] > 0 ? 2 : w[i] == 0 ? 0 : w[i] / (w[i] - z[i]));
      double step = free.stream().mapToDouble(i -> reach[i]).min().orElseThrow();
      if (step > 1) {
        return optimum;
      }
      for (int i : free.stream().toArray()) {
        w[i] = reach[i] == step ? 0 : Math.max(0, w[i] + step * (z[i] - w[i]));
        free.set(i, reach[i] > step);
      }
    }
    throw new Imprecise("no freed node takes weight");
  }

  /**
   * A node is surely without weight if its slope exceeds the error in that slope. Any other may
   * belong to the support, so the error is that of a solve on the support and all such nodes.
   */
  private Solution established(Solution found, double[] slope, double noise) {
    Reals w = found.values();
    BitSet possible = support(w);
    double least = possible.stream().mapToDouble(w::at).min().orElse(Double.POSITIVE_INFINITY);
    Uncertainty error = found.uncertainty();
    if (!(least > error.norm())) {
      error = new Projected(error, (BitSet) possible.clone(), 1);
    }
    while (true) {
      int before = possible.cardinality();
      for (int i : problem.distinct()) {
        double margin = slope[i] - noise * root[i];
        if (!possible.get(i) && !(margin > 0 && margin > error.along(gram.row(i), margin / 2))) {
          possible.set(i);
        }
      }
      if (possible.cardinality() == before) {
        return new Solution(w, error);
      }
      // A solve allows for a residual of about ε·reach at each node, and a slope here for more.
      error =
          new Projected(
              solve(possible).uncertainty(), (BitSet) possible.clone(), 16 + root.length / 4.0);
    }
  }

  private Solution solve(BitSet free) {
    return gram.solve(b, scale, free.stream().toArray());
  }

  private static BitSet support(Reals w) {
    BitSet support = new BitSet();
    for (int i = 0; i < w.size(); i++) {
      support.set(i, w.at(i) > 0);
    }
    return support;
  }

  /**
   * The error of a solve where the bound w ≥ 0 may act. That does not lengthen the error, but may
   * turn it in any direction among the nodes that were solved for.
   */
  private record Projected(Uncertainty solve, BitSet nodes, double margin) implements Uncertainty {
    @Override
    public double norm() {
      return margin * solve.norm();
    }

    @Override
    public double along(Reals v, double enough) {
      return norm() * Rows.norm(v.select(nodes.stream().toArray()).toDoubles());
    }

    @Override
    public double in(ToDoubleFunction<Reals> norm) {
      return margin * solve.in(norm);
    }
  }
}
