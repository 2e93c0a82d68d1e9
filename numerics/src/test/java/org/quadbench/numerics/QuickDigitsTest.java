package org.quadbench.numerics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class QuickDigitsTest {
  @Test
  void givesTheDigitsOfTheDefinition() {
    Rng rng = Rng.keyed("digits");
    int quick = 0;
    for (int i = 0; i < 10_000; i++) {
      double usual = rng.normal() * StrictMath.pow(10, -rng.nextInt(30));
      double typed = Double.parseDouble(rng.nextInt(100_000) + "e" + (12 - rng.nextInt(40)));
      double ten = Double.parseDouble("1e" + (20 - rng.nextInt(340)));
      double any = Double.longBitsToDouble(rng.nextLong() & ~(1L << 62));
      double tie = Math.scalb(2.0 * rng.nextInt(1 << 20) + 1, -rng.nextInt(30));
      for (double x : new double[] {usual, typed, ten, Math.nextDown(ten), any, tie}) {
        assertEquals(Decimal.byTrial(x), Decimal.of(x));
      }
      quick += QuickDigits.of(usual).isPresent() ? 1 : 0;
    }
    assertTrue(quick > 9000, quick + " took the quick way");
  }
}
