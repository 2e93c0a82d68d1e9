package org.quadbench.vocabulary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Elementwise;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.measure.CubeMap;

/**
 * Node i is {i z/N + Δ} on the unit cube, for some shift Δ. Two nodes then differ by a third less
 * Δ, so a sum over pairs is a sum over i; and i and N − i are equally far from node 0 on every
 * axis.
 *
 * @param generator z, whose components are below N
 */
public record RankOneLattice(int size, List<Integer> generator) {
  /** Beyond these, weights that vanish at the boundary add more variance than they take away. */
  private static final int MOST_SMOOTHED_AXES = 4;

  /** Copies the list. */
  public RankOneLattice {
    generator = List.copyOf(generator);
  }

  /** i/N for 0 ≤ i ≤ N/2: every distance round the circle that two coordinates may have. */
  public static Reals distances(int size, Precision precision) {
    double[] i = new double[size / 2 + 1];
    // Dividing by a power of two is exact, so it needs no pass of its own.
    boolean exact = Integer.bitCount(size) == 1;
    double step = exact ? 1.0 / size : 1;
    for (int position = 1; position < i.length; position++) {
      i[position] = position * step;
    }
    return exact ? precision.of(i) : precision.of(i).dividedBy(precision.fill(i.length, size));
  }

  /**
   * Π_j f_j({i z_j/N}) for 0 ≤ i ≤ N/2, where f_j(t) = f_j(1 − t) is given on [0, ½]. A factor that
   * equals the one before is evaluated once.
   */
  public Reals products(List<UnaryOperator<Reals>> factors, Precision precision) {
    Reals t = distances(size, precision);
    Reals table = t;
    Reals product = precision.fill(t.size(), 1);
    for (int j = 0; j < generator.size(); j++) {
      if (j == 0 || !factors.get(j).equals(factors.get(j - 1))) {
        table = factors.get(j).apply(t);
      }
      if (precision.equals(Precision.DOUBLE)) {
        multiply(Storage.high(product), Storage.high(table), generator.get(j));
      } else {
        product = product.times(table.select(multiples(generator.get(j), t.size())));
      }
    }
    return product;
  }

  /** Numbers for 0 ≤ i ≤ N/2, with their mirror images up to N − 1. */
  public Reals mirrored(Reals half) {
    return half.select(multiples(1, size));
  }

  /** The mean of those N numbers. It is summed in double-double at least. */
  public Real mean(Reals half) {
    Real ends = half.slice(0, 1).wideSum().get(0);
    if (size % 2 == 0) {
      ends = ends.plus(half.get(size / 2));
    }
    return half.wideSum().get(0).scalb(1).minus(ends).dividedBy(size);
  }

  /**
   * The lattice under a random shift, as a rule for the measure of a map, with weights of mean 1.
   * Lattices suit periodic functions. The substitution u = t³(10 − 15t + 6t²) makes an integrand
   * one, with two derivatives, and the fold u = 1 − |2t − 1| a continuous one.
   */
  public Nodes shifted(CubeMap map, Rng rng) {
    boolean smoothed = generator.size() <= MOST_SMOOTHED_AXES;
    double[] weights = Rows.filled(size, 1);
    List<Reals> axes = new ArrayList<>();
    for (long z : generator) {
      double shift = rng.uniform();
      double[] u = new double[size];
      for (int i = 0; i < size; i++) {
        double t = ((double) (i * z % size) / size + shift) % 1;
        u[i] = smoothed ? t * t * t * (10 - 15 * t + 6 * t * t) : 1 - Math.abs(2 * t - 1);
        weights[i] *= smoothed ? 30 * t * t * (1 - t) * (1 - t) : 1;
      }
      // Rounding must not carry a node to 1, whose image may be infinite.
      axes.add(Precision.DOUBLE.of(u).min(Math.nextDown(1.0)));
    }
    return Nodes.of(map.fromCube(new Points(axes))).withWeights(weights);
  }

  /** In place, and from both ends of the product, since each multiple waits for the one before. */
  private void multiply(double[] product, double[] table, int z) {
    if (z == 1) {
      Elementwise.product(product, product, table, product.length);
      return;
    }
    int last = product.length - 1;
    int up = 0;
    int down = (int) ((long) last * z % size);
    for (int i = 0; i < product.length / 2; i++) {
      product[i] *= table[folded(up)];
      product[last - i] *= table[folded(down)];
      up = reduced(up + (z - size));
      down = reduced(down - z);
    }
    if (last % 2 == 0) {
      product[last / 2] *= table[folded(up)];
    }
  }

  /** From −N ≤ i < N to i modulo N. */
  private int reduced(int i) {
    return i + ((i >> 31) & size);
  }

  private int folded(int i) {
    return Math.min(i, size - i);
  }

  /** i·z modulo N, up to sign, for i below the count. */
  private int[] multiples(int z, int count) {
    int[] multiples = new int[count];
    for (int i = 0, at = 0; i < count; i++) {
      multiples[i] = folded(at);
      at = reduced(at + (z - size));
    }
    return multiples;
  }
}
