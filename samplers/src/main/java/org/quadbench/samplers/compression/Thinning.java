package org.quadbench.samplers.compression;

import java.util.Arrays;
import java.util.BitSet;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Headway;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;

/**
 * N = 2^s of n = N² independent draws, by Compress++ (Shetty, Dwivedi and Mackey 2022, Distribution
 * compression in near-linear time) with the settings of Hayakawa, Oberhauser and Lyons (2022).
 *
 * <p>Compress leaves 4^g points as they are. It takes more in four quarters, compresses each, and
 * halves their union, so that n points become 2^g √n. Kernel thinning then takes these to √n.
 */
public final class Thinning implements Sampler {
  private static final double DELTA = 0.5;

  private final Measure measure;
  private final KernelValues kernel;
  private final int oversampling;

  /** The oversampling is g, or s if that is less. */
  public Thinning(Kernel kernel, int oversampling) {
    measure = kernel.measure();
    this.kernel = kernel.require(Capability.VALUES);
    this.oversampling = oversampling;
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    int s = Integer.numberOfTrailingZeros(n);
    int g = Math.min(oversampling, s);
    // δ is shared out between the last thinning and the halvings, in proportion to their work.
    double shares = g + Math.scalb((double) (s - g), g);
    double[][] points = compress(s, g, DELTA / Math.scalb(4 * shares, 2 * s + g), rng);
    if (g == 0) {
      return Nodes.ofAxes(points);
    }
    int[] kept = KernelThinning.thin(kernel, points, g, DELTA * g / shares, false, rng);
    return Nodes.ofAxes(Rows.select(points, kept));
  }

  /** 2^(g + level) of 4^level draws, which are made only when their turn comes. */
  private double[][] compress(int level, int g, double deltaPerPair, Rng rng) {
    if (level == g) {
      return measure.domain().draw(1 << (2 * g), rng);
    }
    int size = 2 << (g + level);
    double[][] union = new double[measure.dimension()][size];
    for (int from = 0; from < size; from += size / 4) {
      double[][] quarter = compress(level - 1, g, deltaPerPair, rng);
      for (int a = 0; a < union.length; a++) {
        System.arraycopy(quarter[a], 0, union[a], from, size / 4);
      }
    }
    int[] half = KernelThinning.thin(kernel, union, 1, deltaPerPair * size * size, true, rng);
    Headway.spent(thinningCost(size));
    // A coin between the half and the rest makes the mean of the result that of the union.
    return Rows.select(union, rng.nextInt(2) == 0 ? half : others(half, size));
  }

  private static int[] others(int[] half, int size) {
    BitSet others = new BitSet();
    others.set(0, size);
    Arrays.stream(half).forEach(others::clear);
    return others.stream().toArray();
  }

  @Override
  public void check(int n) {
    if (Integer.bitCount(n) != 1) {
      throw new NotApplicable("needs N to be a power of two");
    }
  }

  /** Every level has the same work: 4^(s − level) halvings of 2^(g + level + 1) points. */
  @Override
  public Work work(int n) {
    int s = Integer.numberOfTrailingZeros(n);
    int g = Math.min(oversampling, s);
    return new Work(
        Math.scalb((200.0 + 48 * measure.dimension()) * n, oversampling),
        (4 * (s - g) + 1) * thinningCost(Math.scalb((double) n, g)));
  }

  private double thinningCost(double size) {
    return (20.0 + 6 * measure.dimension()) * size * size;
  }
}
