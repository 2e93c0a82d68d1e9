package org.quadbench.samplers.pointset;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Law;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;

/** A sampler whose nodes are points of the unit cube, carried to the measure. */
public interface PointSet extends Sampler {
  /** The law of a scrambled set, of which no more is known than that each node has the law ω. */
  Law SCRAMBLED = Law.ofUniformNodes("scrambled", (kernel, n) -> OptionalDouble.empty());

  /** The measure ω. */
  Measure measure();

  @Override
  default Object dependsOn() {
    return measure();
  }

  @Override
  default Work work(int n) {
    int d = measure().dimension();
    return new Work(n * (96 + 8.0 * d), 20.0 * n * d);
  }

  /** The number of axes of the cube; {@link NotApplicable} if the measure has no map from one. */
  default int cubeDimension() {
    return measure().cubeMap().cubeDimension();
  }

  /** Random doubles, which are asked for once for each axis, in order. */
  default Nodes drawn(IntFunction<double[]> axis) {
    return Nodes.of(mapped(j -> Precision.DOUBLE.of(axis.apply(j))));
  }

  /** n points whose coordinates on each axis are given at any precision. */
  default Nodes defined(int n, BiFunction<Integer, Precision, Reals> axis) {
    Function<Precision, Points> points =
        precision -> {
          if (!measure().bounded()) {
            // A normal quantile is a series that costs about a kernel value for every four bits.
            double values = (n + 4.0) * cubeDimension() * precision.bits() / 4;
            Cap.onKernelValues((int) Math.sqrt(values), precision);
          }
          return mapped(j -> axis.apply(j, precision));
        };
    return measure().cubeMap().precise()
        ? Nodes.defined(n, measure().dimension(), points)
        : Nodes.of(points.apply(Precision.DOUBLE));
  }

  /** A product measure maps each axis as it comes, so that the cube is never held as well. */
  private Points mapped(IntFunction<Reals> axis) {
    List<Marginal> marginals = measure().marginals();
    List<Reals> axes = new ArrayList<>();
    for (int j = 0; j < cubeDimension(); j++) {
      axes.add(marginals.isEmpty() ? axis.apply(j) : marginals.get(j).quantiles(axis.apply(j)));
    }
    return marginals.isEmpty() ? measure().cubeMap().fromCube(new Points(axes)) : new Points(axes);
  }

  /** How far into its cell a set that holds the origin moves, so that no node is infinite. */
  default double offsetInCell() {
    return measure().bounded() ? 0 : 0.5;
  }

  /** The point at {@code offset} in [0, 1) within one of equal cells, never rounded up to 1. */
  static double inCell(double cell, double offset, double cells) {
    double x = (cell + offset) / cells;
    return x < 1 ? x : Math.nextDown(1.0);
  }

  /** 0, …, n − 1 in a uniformly random order. */
  static int[] permutation(int n, Rng rng) {
    int[] order = new int[n];
    for (int i = 0; i < n; i++) {
      int j = rng.nextInt(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }
}
