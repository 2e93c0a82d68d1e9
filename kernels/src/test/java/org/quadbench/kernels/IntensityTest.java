package org.quadbench.kernels;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;

/** Σ φ_m², by each basis's own way, against the squares of its functions at 192 bits. */
class IntensityTest {
  private static final Precision WIDE = new Precision(192);
  private static final List<String> EXPONENTS =
      List.of("-0.999999999", "-0.9", "-0.5", "0", "0.3", "10", "1000");

  @Property(seed = "1", tries = 120)
  void itIsWithinHalfOfTheStatedError(@ForAll long seed) {
    Rng rng = Rng.keyed("intensity " + seed);
    String name =
        switch (rng.nextInt(5)) {
          case 0 -> "periodic-sobolev order=" + (1 + rng.nextInt(3));
          case 1 -> "gaussian lengthscale=0.7";
          default ->
              "jacobi a=" + EXPONENTS.get(rng.nextInt(7)) + " b=" + EXPONENTS.get(rng.nextInt(7));
        };
    int dimension = 1 + rng.nextInt(4);
    int count = 1 + rng.nextInt(rng.nextInt(2) == 0 ? 6 : 90);
    Kernel kernel = Kernels.of(name + " dimension=" + dimension);
    double[][] x = Kernels.draws(kernel, 8, name);
    for (int i = 0; i < 4 && name.startsWith("jacobi"); i++) {
      x[i][0] = (i % 2 == 0 ? 1 : -1) * (1 - StrictMath.pow(10, -17 * rng.uniform()));
    }
    Basis basis = kernel.require(Capability.BASIS);
    Reals exact =
        basis.first(count, Points.of(WIDE, x)).stream()
            .map(Reals::square)
            .reduce(Reals::plus)
            .orElseThrow();
    for (Precision rung : List.of(Precision.DOUBLE, Precision.DOUBLE_DOUBLE)) {
      Reals error =
          basis.intensity(count, Points.of(rung, x)).to(WIDE).minus(exact).dividedBy(exact);
      for (int i = 0; i < x.length; i++) {
        assertEquals(
            0, error.at(i), rung.epsilon() * Basis.intensityError(count, dimension) / 2, name);
      }
    }
  }
}
