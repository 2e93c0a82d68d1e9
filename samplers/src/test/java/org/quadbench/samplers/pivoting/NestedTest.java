package org.quadbench.samplers.pivoting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.measure.Domain;

class NestedTest {
  /** An interval that can only be drawn from. */
  private record Drawn() implements Domain {
    @Override
    public int dimension() {
      return 1;
    }

    @Override
    public double lower(int axis) {
      return 0;
    }

    @Override
    public double upper(int axis) {
      return 1;
    }

    @Override
    public double[] draw(Rng rng) {
      return new double[] {rng.uniform()};
    }
  }

  @Test
  void aMeasureThatGivesNoCandidatesIsSkippedBeforeAnyDraw() {
    Kernel kernel =
        Kernel.ofDoubles(new Measure(new Drawn()), (x, y) -> x[0] * y[0], x -> x[0] / 2, 0.25);
    NotApplicable skip =
        assertThrows(NotApplicable.class, () -> new Nested(kernel, 8, Herding::new, 0));
    assertEquals("needs a measure with a map from the unit cube", skip.getMessage());
  }
}
