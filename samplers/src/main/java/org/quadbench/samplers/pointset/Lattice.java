package org.quadbench.samplers.pointset;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

/** The points i·z/N modulo 1; if random, all shifted by one uniform vector. */
public record Lattice(Measure measure, boolean random) implements PointSet {
  private record Size(int n, int dimension) {}

  private static final LoadingCache<Size, int[]> GENERATORS =
      CacheBuilder.newBuilder()
          .maximumSize(4096)
          .build(CacheLoader.from(size -> LatticeSearch.generator(size.n(), size.dimension())));

  @Override
  public Nodes draw(int n, Rng rng) {
    int[] z = GENERATORS.getUnchecked(new Size(n, measure.dimension()));
    double[][] cube = new double[n][z.length];
    for (int axis = 0; axis < z.length; axis++) {
      int shift = random ? rng.nextInt(n) : 0;
      double offset = random ? rng.uniform() : offsetInCell();
      for (int i = 0; i < n; i++) {
        cube[i][axis] = PointSet.inCell(((long) i * z[axis] + shift) % n, offset, n);
      }
    }
    return fromCube(cube);
  }

  @Override
  public double bytes(int n) {
    return PointSet.super.bytes(n) + 256.0 * n;
  }
}
