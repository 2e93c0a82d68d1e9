package org.quadbench.estimators;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Needs;
import org.quadbench.spi.Problem;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;

/**
 * The minimiser of wce2 under w ≥ 0, by the active-set method of Lawson and Hanson (1974), freeing
 * as many nodes in a round as the precision can solve for.
 */
final class Nonnegative implements Solving {
  static final Definition<Factory<Estimator>> DEFINITION =
      Definition.<Factory<Estimator>>of(
              Kind.ESTIMATOR,
              "nonnegative",
              "The weights with the least worst-case error among those that are not negative.",
              arguments -> Nonnegative::new)
          .citing("Lawson and Hanson 1974, Solving least squares problems");

  private final Kernel kernel;

  private Nonnegative(Kernel kernel) {
    kernel.require(Capability.VALUES);
    this.kernel = kernel;
  }

  @Override
  public Weights weights(Problem problem, Target target) {
    int n = problem.nodes().size();
    Reals embedding = problem.embedding(target);
    Reals w = problem.precision().fill(n, 0);
    int batch = n;
    for (int round = 0; round < 100 + 30 * n; round++) {
      int[] freed = descending(problem, embedding, w, batch);
      if (freed.length == 0) {
        return Weights.of(w);
      }
      try {
        w = improved(problem.gram(), embedding, w, freed);
      } catch (Imprecise e) {
        if (freed.length == 1 || e.capped()) {
          throw e;
        }
        batch = freed.length / 2;
      }
    }
    throw new Imprecise("the active set cycles");
  }

  /** The nodes without weight where wce2 falls most steeply, and by more than rounding explains. */
  private static int[] descending(Problem problem, Reals embedding, Reals w, int most) {
    double[] slope = problem.gram().times(w).minus(embedding).toDoubles();
    double[] root = problem.gramDiagonal().sqrt().toDoubles();
    double reach = Rows.dot(w.toDoubles(), root, 0, root.length);
    double noise = problem.precision().epsilon() * (8 + root.length / 8.0);
    return Arrays.stream(problem.distinct())
        .filter(
            i -> w.isZero(i) && slope[i] < -noise * (reach * root[i] + Math.abs(embedding.at(i))))
        .boxed()
        .sorted(Comparator.comparingDouble(i -> slope[i] / root[i]))
        .limit(most)
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** Walks towards the optimum on the free nodes, dropping each whose weight reaches zero. */
  private static Reals improved(Symmetric gram, Reals embedding, Reals start, int[] freed) {
    double[] w = start.toDoubles();
    BitSet free = new BitSet();
    IntStream.range(0, w.length).filter(i -> w[i] > 0).forEach(free::set);
    BitSet before = (BitSet) free.clone();
    Arrays.stream(freed).forEach(free::set);
    while (!free.isEmpty() && !free.equals(before)) {
      Reals optimum = gram.solve(embedding, 0, free.stream().toArray()).values();
      double[] z = optimum.toDoubles();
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

  @Override
  public void check(Sampler sampler, Target target, int n) {
    Needs.embedding(kernel, target);
  }

  @Override
  public double cost(int n) {
    return 50 * Solving.super.cost(n);
  }
}
