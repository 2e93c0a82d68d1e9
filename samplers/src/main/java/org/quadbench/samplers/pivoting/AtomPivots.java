package org.quadbench.samplers.pivoting;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Nystrom;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;
import org.quadbench.spi.measure.Atoms;

/**
 * Randomly pivoted Cholesky on M atoms, where the residual is known at every one, so that draws are
 * exact. It takes O(MN²) operations, in blocks and in doubles for as long as those are enough.
 */
public final class AtomPivots implements Sampler {
  /** Below this share of the trace, the residuals of doubles have fewer than five digits. */
  private static final double LEAST_IN_DOUBLES = 1e-9;

  private final Kernel kernel;
  private final KernelValues values;
  private final Atoms atoms;
  private final Supplier<double[]> diagonal;

  private AtomPivots(Kernel kernel, Atoms atoms) {
    this.kernel = kernel;
    this.atoms = atoms;
    values = kernel.require(Capability.VALUES);
    diagonal = Suppliers.memoize(() -> values.diagonal(atoms.axes()));
  }

  /** Randomly pivoted Cholesky on the kernel's measure, whether or not that has atoms. */
  public static Sampler orContinuous(Kernel kernel) {
    return kernel
        .measure()
        .find(Atoms.class)
        .<Sampler>map(atoms -> new AtomPivots(kernel, atoms))
        .orElseGet(() -> new RandomPivots(kernel));
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    Nystrom blocks = new Nystrom(values::row, atoms.axes(), diagonal.get(), atoms.masses());
    blocks.grow(n, LEAST_IN_DOUBLES * blocks.residualTrace(), rng);
    int[] pivots = blocks.rank() == n ? blocks.pivots() : oneByOne(blocks.pivots(), n, rng);
    return Nodes.ofAxes(Rows.select(atoms.axes(), pivots));
  }

  /** Goes on from the first pivots, at whatever precision each further one takes. */
  private int[] oneByOne(int[] first, int n, Rng rng) {
    List<Integer> pivots = new ArrayList<>(Ints.asList(first));
    double[] masses = atoms.masses().clone();
    DrawPrecision ladder = new DrawPrecision(kernel);
    Function<Precision, Residuals> residuals =
        DrawPrecision.keepingLast(p -> new Residuals(values, Points.ofAxes(p, atoms.axes())));
    while (pivots.size() < n) {
      pivots.forEach(pivot -> masses[pivot] = 0);
      pivots.add(
          rng.index(
              ladder.climb(
                  pivots.size(), p -> residuals.apply(p).after(pivots).runningSums(masses))));
    }
    return Ints.toArray(pivots);
  }

  @Override
  public void check(int n) {
    atoms.requireAtLeast(n);
  }

  @Override
  public Work work(int n) {
    double m = atoms.size();
    return new Work(8 * m * (n + 4), (n / 2.0 + 10 + 3 * atoms.axes().length) * n * m);
  }
}
