package org.quadbench.kernels;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;

/** The direct rows of the stationary kernels against their formula at 192 bits. */
class StationaryTest {
  private static final Precision WIDE = new Precision(192);

  @Property(seed = "1", tries = 45)
  void rowsMatchTheFormula(@ForAll @IntRange(min = 1, max = 4) int dimension, @ForAll long seed) {
    Rng rng = Rng.keyed("rows " + seed);
    String scale =
        " lengthscale=1e" + (rng.nextInt(3) == 0 ? rng.nextInt(19) - 9 : -rng.nextInt(3));
    String family =
        switch (rng.nextInt(3)) {
          case 0 -> "gaussian" + scale;
          case 1 -> "matern smoothness=" + rng.nextInt(3) + ".5" + scale;
          default -> "periodic-sobolev order=" + (1 + rng.nextInt(rng.nextInt(2) == 0 ? 5 : 20));
        };
    Kernel kernel = Kernels.of(family + " dimension=" + dimension);
    KernelValues k = kernel.require(Capability.VALUES);
    double[][] draws = Kernels.draws(kernel, 1 + rng.nextInt(600), "points " + seed);
    for (Precision precision : List.of(Precision.DOUBLE, Precision.DOUBLE_DOUBLE)) {
      // Thirds fill the low parts of double-doubles.
      Points x =
          new Points(
              Points.of(precision, draws).axes().stream()
                  .map(axis -> axis.times(precision.real(2).dividedBy(3)))
                  .toList());
      Points wide = new Points(x.axes().stream().map(axis -> axis.to(WIDE)).toList());
      Reals exact = k.at(wide.repeated(0, x.size()), wide);
      Reals error = k.row(x, 0, x).to(WIDE).minus(exact);
      for (double e : error.toDoubles()) {
        assertTrue(Math.abs(e) <= 6 * dimension * precision.epsilon() * exact.at(0), family);
      }
    }
  }
}
