package org.quadbench.numerics.loops;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.quadbench.numerics.Rng;

class RowsTest {
  private static double[] normals(Rng rng, int count) {
    return DoubleStream.generate(rng::normal).limit(count).toArray();
  }

  @Property(seed = "1", tries = 200)
  void twoRowsAtOnceHaveTheBitsOfOneAtATime(
      @ForAll @IntRange(min = 3, max = 20) int height,
      @ForAll @IntRange(min = 2, max = 40) int width) {
    assertTrue(Vm.LONG_LOOPS, "the tests run with the launcher's -XX:LoopUnrollLimit");
    Rng rng = Rng.keyed(height + " " + width);
    double[][] rows = new double[height][];
    Arrays.setAll(rows, k -> normals(rng, width));
    double[] a = normals(rng, height);
    double[] b = normals(rng, height);
    double[][] alone = {normals(rng, width), normals(rng, width)};
    double[][] together = {alone[0].clone(), alone[1].clone()};
    Rows.combine(alone[0], a, rows, 1, height, 1, width - 1);
    Rows.combine(alone[1], b, rows, 1, height, 1, width - 1);
    Rows.combineTwo(together[0], a, together[1], b, rows, 1, height, 1, width - 1);
    assertArrayEquals(alone, together);
  }

  @Property(seed = "2", tries = 2000)
  void splittingGivesTheBitsOfTheFusedProduct(@ForAll long seed) {
    Rng rng = Rng.keyed("product " + seed);
    double a = Math.scalb(rng.normal(), rng.nextInt(2100) - 1080);
    double b = Math.scalb(rng.normal(), rng.nextInt(600) - 300);
    assertEquals(Math.fma(a, b, -(a * b)), Exact.splitProductError(a, b, a * b));
  }
}
