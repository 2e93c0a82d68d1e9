package org.quadbench.samplers.pointset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Memo;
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

  /** The number of nodes that a level adds on one axis. */
  private static int newAt(int level) {
    return level < 2 ? level + 1 : 1 << (level - 1);
  }

  /** The places of a level's new nodes among the 2^finer + 1 of a finer one. */
  private static int[] places(int level, int finer) {
    int last = 1 << finer;
    return level == 0
        ? new int[] {last / 2}
        : level == 1
            ? new int[] {0, last}
            : IntStream.range(0, newAt(level)).map(k -> (2 * k + 1) << (finer - level)).toArray();
  }

  /**
   * Adds a block, and all that extend it by axes from {@code from} on with {@code left} more
   * levels.
   */
  private void addBlocks(Block block, int from, int left) {
    blocks.add(block);
    for (int axis = from; axis < dimension && left > 0; axis++) {
      for (int first = 1; first <= left; first++) {
        Block longer = new Block(with(block.axes(), axis), with(block.levels(), first));
        addBlocks(longer, axis + 1, left - first);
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
      Arrays.fill(places, places(0, finest)[0]);
      int start = 0;
      for (Block block : blocks) {
        int size = size(block.levels());
        int slot = block.axes().indexOf(axis);
        if (slot >= 0) {
          int[] own = places(block.levels().get(slot), finest);
          int run = size(block.levels().subList(slot + 1, block.levels().size()));
          for (int i = 0; i < size; i++) {
            places[start + i] = own[i / run % own.length];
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
    List<Reals> rules = upTo(level, i -> clenshawCurtis(i, wide));
    List<List<Reals>> changes = upTo(level, first -> changes(first, rules));
    // centres.get(k) is the polynomial of k axes at the centre.
    List<List<Reals>> centres = new ArrayList<>();
    centres.add(upTo(level, i -> wide.fill(1, i == 0 ? 1 : 0)));
    while (centres.size() <= dimension) {
      centres.add(product(centres.get(centres.size() - 1), changes.get(0), level));
    }
    Memo<List<Integer>, Reals> byLevels =
        new Memo<>(
            levels -> {
              int degree = level - levels.stream().mapToInt(first -> first).sum();
              List<Reals> polynomial =
                  centres.get(dimension - levels.size()).subList(0, degree + 1);
              for (int first : levels) {
                polynomial = product(polynomial, changes.get(first), degree);
              }
              return polynomial.stream().reduce(Reals::plus).orElseThrow().to(wanted);
            });
    return Reals.concat(blocks.stream().map(Block::levels).map(byLevels::at).toList());
  }

  /** Δ_ℓ, Δ_(ℓ+1), … at the nodes that are new at level ℓ. */
  private List<Reals> changes(int first, List<Reals> rules) {
    List<Reals> changes = new ArrayList<>();
    Reals before = rules.get(0).precision().fill(newAt(first), 0);
    for (int i = first; i <= level; i++) {
      Reals now = rules.get(i).select(places(first, i));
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
    IntFunction<List<Reals>> terms =
        m -> upTo(m, k -> a.get(m - k).select(ofA).times(b.get(k).select(ofB)));
    return upTo(degree, m -> terms.apply(m).stream().reduce(Reals::plus).orElseThrow());
  }

  private static <T> List<T> upTo(int last, IntFunction<T> element) {
    return IntStream.rangeClosed(0, last).mapToObj(element).toList();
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
