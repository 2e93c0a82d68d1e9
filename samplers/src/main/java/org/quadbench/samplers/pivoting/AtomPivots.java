package org.quadbench.samplers.pivoting;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.numerics.linear.Nystrom;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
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
    int[] pivots = blocks.rank() == n ? blocks.pivots() : new OneByOne(blocks.pivots()).to(n, rng);
    return Nodes.ofAxes(KernelRows.select(atoms.axes(), pivots));
  }

  /** The rest of a draw, at whatever precision each pivot takes. */
  private final class OneByOne {
    private final List<Integer> pivots;
    private final DrawPrecision ladder = new DrawPrecision(kernel);
    private Precision precision = Precision.DOUBLE;
    private Residuals residuals = start(precision);

    OneByOne(int[] first) {
      pivots = new ArrayList<>(Ints.asList(first));
    }

    int[] to(int n, Rng rng) {
      while (pivots.size() < n) {
        pivots.add(rng.index(ladder.climb(pivots.size(), this::cumulative)));
      }
      return Ints.toArray(pivots);
    }

    private Residuals start(Precision wanted) {
      return Residuals.of(values, Nodes.ofAxes(atoms.axes()).at(wanted));
    }

    /** The running sums of mass times residual. */
    private double[] cumulative(Precision wanted) {
      if (!wanted.equals(precision)) {
        precision = wanted;
        residuals = start(wanted);
      }
      while (residuals.nodes() < pivots.size()) {
        residuals.add(pivots.get(residuals.nodes()));
      }
      double[] sums = atoms.masses().clone();
      pivots.forEach(pivot -> sums[pivot] = 0);
      double total = 0;
      double noise = 0;
      for (int j = 0; j < sums.length; j++) {
        noise += sums[j] * residuals.noise(j);
        total += sums[j] * Math.max(0, residuals.at(j));
        sums[j] = total;
      }
      if (!(noise < Residuals.TOLERANCE * total)) {
        throw new Imprecise("the residuals are lost in rounding");
      }
      return sums;
    }
  }

  @Override
  public void check(int n) {
    atoms.requireAtLeast(n);
  }

  @Override
  public double bytes(int n) {
    return 8.0 * atoms.size() * (n + 4);
  }

  @Override
  public double cost(int n) {
    return (n / 2.0 + 10 + 3 * atoms.axes().length) * n * atoms.size();
  }
}
