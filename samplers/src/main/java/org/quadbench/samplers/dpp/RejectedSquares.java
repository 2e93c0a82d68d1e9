package org.quadbench.samplers.dpp;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Doubles;
import java.util.function.Supplier;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Basis;
import org.quadbench.spi.BasisDraws;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;

/**
 * Draws from φ² dω for a basis that offers none, by rejection from ω. The bound on φ² is four times
 * its largest value on many points. A proposal above the bound fails the trial, since the draws
 * would not be exact.
 */
final class RejectedSquares implements BasisDraws {
  private static final int PILOTS = 4096;
  private static final int BATCH = 16;

  private final Basis basis;
  private final Measure measure;

  private final Memo<Integer, Double> bounds;

  private RejectedSquares(Basis basis, Measure measure) {
    this.basis = basis;
    this.measure = measure;
    Supplier<Points> pilots = Suppliers.memoize(() -> proposals(PILOTS, Rng.keyed("bound")));
    bounds = new Memo<>(m -> 4 * Doubles.max(squares(m, pilots.get())));
  }

  /** The kernel's own draws, or else these, where its domain is bounded. */
  static BasisDraws of(Kernel kernel) {
    Basis basis = kernel.require(Capability.BASIS);
    return kernel.find(Capability.BASIS_DRAWS).isEmpty() && kernel.measure().bounded()
        ? new RejectedSquares(basis, kernel.measure())
        : kernel.require(Capability.BASIS_DRAWS);
  }

  @Override
  public double[] draw(int index, Rng rng) {
    double bound = bounds.at(index);
    if (!(bound >= 2 && bound < PILOTS / 8.0)) {
      throw tooPeaked();
    }
    while (true) {
      Points x = proposals(BATCH, rng);
      double[] squares = squares(index, x);
      if (!(Doubles.max(squares) <= bound)) {
        throw tooPeaked();
      }
      for (int i = 0; i < BATCH; i++) {
        if (rng.uniform() * bound < squares[i]) {
          return x.point(i);
        }
      }
    }
  }

  private static NoRule tooPeaked() {
    return new NoRule(
        "a basis function is too peaked for rejection; the kernel must offer BASIS_DRAWS");
  }

  private double[] squares(int index, Points x) {
    return basis.at(new int[] {index}, x).get(0).square().toDoubles();
  }

  private Points proposals(int count, Rng rng) {
    return Nodes.ofAxes(measure.domain().draw(count, rng)).at(Precision.DOUBLE);
  }
}
