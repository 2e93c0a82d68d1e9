package org.quadbench.samplers.pointset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.fourier.Dft;

/**
 * Smolyak's rule of level L on the unit cube, Σ ⊗_j (U_(i_j) − U_(i_j − 1)) over Σ i_j ≤ L, where
 * U_0 is the midpoint and U_i is Clenshaw and Curtis's rule on 2^i + 1 nodes.
 *
 * <p>The rules are nested, so each coordinate has a first level ℓ_j. A node's weight is the sum of
 * the coefficients up to degree L in Π_j Σ_i Δ_i(x_j) y^i, where Δ_i is the change in a
 * coordinate's weight at level i. Nodes come in blocks, one for each choice of the ℓ_j.
 */
final class Smolyak {
  /** The axes that are off the centre, in order, with their first levels. */
  private record Block(List<Integer> axes, List<Integer> levels) {}

  private final int dimension;
  private final int level;
  private final List<Block> blocks = new ArrayList<>();

  Smolyak(int dimension, int level) {
    this.dimension = dimension;
    this.level = level;
    addBlocks(new Block(List.of(), List.of()), 0, level);
  }

  /** The number of nodes at each level, as far as a limit. */
  static List<Integer> sizes(int dimension, int limit) {
    // The nodes that level L adds are the coefficient of y^L in (Σ_ℓ newAt(ℓ) y^ℓ)^d.
    double[] added = new double[Integer.SIZE - 1];
    added[0] = 1;
    for (int axis = 0; axis < dimension; axis++) {
      for (int total = added.length - 1; total > 0; total--) {
        for (int first = 1; first <= total; first++) {
          added[total] += newAt(first) * added[total - first];
        }
      }
    }
    List<Integer> sizes = new ArrayList<>();
    for (double size = 1; size <= limit; size += added[sizes.size()]) {
      sizes.add((int) size);
    }
    return sizes;
  }

  private static int newAt(int level) {
    return level < 2 ? level + 1 : 1 << (level - 1);
  }

  /** The place of the k-th new node of a level among the 2^finer + 1 of a finer one. */
  private static int place(int level, int k, int finer) {
    return level == 0 ? 1 << (finer - 1) : level == 1 ? k << finer : (2 * k + 1) << (finer - level);
  }

  private void addBlocks(Block block, int from, int left) {
    blocks.add(block);
    for (int axis = from; axis < dimension && left > 0; axis++) {
      for (int first = 1; first <= left; first++) {
        addBlocks(
            new Block(with(block.axes(), axis), with(block.levels(), first)),
            axis + 1,
            left - first);
      }
    }
  }

  private static List<Integer> with(List<Integer> list, int last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }

  private static int size(List<Integer> levels) {
    return levels.stream().mapToInt(Smolyak::newAt).reduce(1, (a, b) -> a * b);
  }

  /**
   * The nodes, whose coordinates are (1 − cos(πk/2^i))/2. In a block the last axis runs fastest.
   */
  Points nodes(Precision precision) {
    int finest = Math.max(1, level);
    Reals k = precision.of(IntStream.rangeClosed(0, 1 << finest).asDoubleStream().toArray());
    Reals line = k.times(Math.scalb(1.0, -finest)).cosSinPi().cos().times(-0.5).plus(0.5);
    int n = blocks.stream().mapToInt(block -> size(block.levels())).sum();
    List<Reals> axes = new ArrayList<>();
    int[] places = new int[n];
    for (int axis = 0; axis < dimension; axis++) {
      Arrays.fill(places, place(0, 0, finest));
      int start = 0;
      for (Block block : blocks) {
        int size = size(block.levels());
        int slot = block.axes().indexOf(axis);
        if (slot >= 0) {
          int first = block.levels().get(slot);
          int run = size(block.levels().subList(slot + 1, block.levels().size()));
          for (int i = 0; i < size; i++) {
            places[start + i] = place(first, i / run % newAt(first), finest);
          }
        }
        start += size;
      }
      axes.add(line.select(places));
    }
    return new Points(axes);
  }

  /** The weights. Their terms cancel, so they are summed in a wider precision. */
  Reals weights(Precision wanted) {
    Precision wide = wanted.arbitrary() ? new Precision(wanted.bits() + 64) : wanted.next();
    List<Reals> rules =
        IntStream.rangeClosed(0, level).mapToObj(i -> clenshawCurtis(i, wide)).toList();
    List<List<Reals>> changes =
        IntStream.rangeClosed(0, level).mapToObj(first -> changes(first, rules)).toList();
    // centres.get(k) is the polynomial of k axes at the centre.
    List<List<Reals>> centres = new ArrayList<>();
    centres.add(
        IntStream.rangeClosed(0, level).mapToObj(i -> wide.fill(1, i == 0 ? 1 : 0)).toList());
    while (centres.size() <= dimension) {
      centres.add(product(centres.get(centres.size() - 1), changes.get(0), level));
    }
    Map<List<Integer>, Reals> byLevels = new LinkedHashMap<>();
    Function<List<Integer>, Reals> weights =
        levels -> {
          int degree = level - levels.stream().mapToInt(first -> first).sum();
          List<Reals> polynomial = centres.get(dimension - levels.size()).subList(0, degree + 1);
          for (int first : levels) {
            polynomial = product(polynomial, changes.get(first), degree);
          }
          return polynomial.stream().reduce(Reals::plus).orElseThrow().to(wanted);
        };
    return Reals.concat(
        blocks.stream().map(block -> byLevels.computeIfAbsent(block.levels(), weights)).toList());
  }

  /** Δ_ℓ, Δ_(ℓ+1), … at the nodes that are new at level ℓ. */
  private List<Reals> changes(int first, List<Reals> rules) {
    List<Reals> changes = new ArrayList<>();
    Reals before = rules.get(0).precision().fill(newAt(first), 0);
    for (int i = first; i <= level; i++) {
      int finer = i;
      Reals now =
          i == 0
              ? rules.get(0)
              : rules
                  .get(i)
                  .select(
                      IntStream.range(0, newAt(first)).map(k -> place(first, k, finer)).toArray());
      changes.add(now.minus(before));
      before = now;
    }
    return changes;
  }

  /** The product of two polynomials up to a degree, for every pair of a node of each. */
  private static List<Reals> product(List<Reals> a, List<Reals> b, int degree) {
    int width = b.get(0).size();
    int[] ofA = IntStream.range(0, a.get(0).size() * width).map(i -> i / width).toArray();
    int[] ofB = IntStream.range(0, ofA.length).map(i -> i % width).toArray();
    return IntStream.rangeClosed(0, degree)
        .mapToObj(
            m ->
                IntStream.rangeClosed(0, m)
                    .mapToObj(k -> a.get(m - k).select(ofA).times(b.get(k).select(ofB)))
                    .reduce(Reals::plus)
                    .orElseThrow())
        .toList();
  }

  /**
   * With n = 2^i, w_k = (1/n) Σ_|j|≤n/2 cos(2πjk/n)/(1 − 4j²), with n/2 once, and half at the ends.
   */
  private static Reals clenshawCurtis(int level, Precision precision) {
    if (level == 0) {
      return precision.fill(1, 1);
    }
    int n = 1 << level;
    Reals j = precision.of(IntStream.range(0, n).mapToDouble(i -> Math.min(i, n - i)).toArray());
    Reals sums = Dft.of(precision.fill(n, 1.0 / n).dividedBy(j.square().times(-4).plus(1))).cos();
    Reals end = sums.slice(0, 1).times(0.5);
    return Reals.concat(List.of(end, sums.slice(1, n), end));
  }
}
