package org.quadbench.numerics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.quadbench.numerics.linear.KernelRows;

class PointTableTest {
  /** Few values on each axis make many repeats, and both zeros are among them. */
  @Property(tries = 100, seed = "1")
  void eachPointIsFoundWhereItFirstStands(
      @ForAll @IntRange(min = 1, max = 300) int size,
      @ForAll @IntRange(min = 1, max = 4) int dimension) {
    double[] values = {0.0, -0.0, 1, -1, Double.MIN_VALUE, Double.MAX_VALUE, 0.1};
    Rng rng = Rng.keyed(size + " " + dimension);
    double[][] axes = new double[dimension][size];
    for (double[] axis : axes) {
      Arrays.setAll(axis, i -> values[rng.nextInt(values.length)]);
    }
    PointTable table = new PointTable(axes);
    List<List<Double>> seen = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      double[] x = KernelRows.point(axes, i);
      List<Double> plain = Arrays.stream(x).mapToObj(coordinate -> coordinate + 0.0).toList();
      assertEquals(seen.indexOf(plain), table.find(x));
      seen.add(plain);
      assertEquals(seen.indexOf(plain), table.add(i));
    }
  }
}
