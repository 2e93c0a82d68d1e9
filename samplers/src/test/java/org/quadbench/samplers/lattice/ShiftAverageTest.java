package org.quadbench.samplers.lattice;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.KernelFactors;
import org.quadbench.vocabulary.RankOneLattice;

class ShiftAverageTest {
  @Test
  void factorsWithoutValuesGiveNoCriterion() {
    Kernel bare = Kernel.on(Measure.uniform(1));
    Kernel kernel =
        Kernel.ofDoubles(Measure.uniform(2), (x, y) -> 1, x -> 1, 1)
            .with(Capabilities.FACTORS, new KernelFactors(List.of(bare, bare)));
    assertEquals(Optional.empty(), Criterion.of(kernel, false));
  }

  /**
   * For k = exp(−λr) the mean is (1 − t) k(t) + t k(1 − t), and (1 − 2t) k(2t) + ∫₀^2t k under the
   * tent.
   */
  @Property(tries = 8, seed = "1")
  void theMeanOverShiftsMatchesItsClosedForm(
      @ForAll @DoubleRange(min = -3, max = 5) double logRate, @ForAll boolean tent) {
    double rate = Math.pow(10, logRate);
    Kernel kernel =
        Kernel.on(Measure.uniform(1))
            .with(Capability.VALUES, (x, y) -> x.axis(0).minus(y.axis(0)).abs().times(-rate).exp());
    Reals distances = RankOneLattice.distances(1000, Precision.DOUBLE);
    Reals means = new ShiftAverage(kernel, tent).apply(distances);
    for (int i = 0; i < distances.size(); i++) {
      double t = distances.at(i);
      double exact =
          tent
              ? (1 - 2 * t) * Math.exp(-2 * rate * t) - Math.expm1(-2 * rate * t) / rate
              : (1 - t) * Math.exp(-rate * t) + t * Math.exp(-rate * (1 - t));
      assertEquals(exact, means.at(i), 1e-6);
    }
  }
}
