package org.quadbench.numerics.loops;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Rng;

class RowsTest {

  @Property(seed = "1", tries = 300)
  void expIsRightToAUnitInTheLastPlace(@ForAll long seed) {
    Rng rng = Rng.keyed("exp " + seed);
    double[] x = {Math.scalb(rng.normal(), rng.nextInt(70) - 60), 1500 * rng.uniform() - 770};
    double[] out = new double[2];
    Rows.exp(x, out, 0, 2);
    for (int i = 0; i < 2; i++) {
      Real exact = Precision.DOUBLE_DOUBLE.real(x[i]).exp();
      if (Double.isFinite(exact.doubleValue())) {
        Real units = exact.plus(-out[i]).abs().dividedBy(Math.ulp(exact.doubleValue()));
        assertTrue(units.doubleValue() < 1);
      } else {
        assertEquals(Double.POSITIVE_INFINITY, out[i]);
      }
    }
  }

  @Test
  void expHasItsLimits() {
    double[] x = {0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NaN, -745, -1e300};
    Rows.exp(x, x, 0, x.length);
    assertArrayEquals(
        new double[] {1, 0, Double.POSITIVE_INFINITY, Double.NaN, Double.MIN_VALUE, 0}, x);
  }

  @Property(seed = "2", tries = 2000)
  void splittingGivesTheBitsOfTheFusedProduct(@ForAll long seed) {
    Rng rng = Rng.keyed("product " + seed);
    double a = Math.scalb(rng.normal(), rng.nextInt(2100) - 1080);
    double b = Math.scalb(rng.normal(), rng.nextInt(600) - 300);
    assertEquals(Math.fma(a, b, -(a * b)), Exact.splitProductError(a, b, a * b));
  }
}
