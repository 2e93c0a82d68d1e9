package org.quadbench.samplers.compression;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.quadbench.numerics.Rng;

class CaratheodoryTest {
  /** The functions are the powers of x, which are nearly dependent. */
  @Property(seed = "1", tries = 60)
  void theSumsStayAndTheLastFalls(
      @ForAll @IntRange(min = 1, max = 30) int n, @ForAll @IntRange(min = 31, max = 900) int size) {
    Rng rng = Rng.keyed(n + " " + size);
    double[] x = DoubleStream.generate(rng::uniform).limit(size).toArray();
    double[] w = DoubleStream.generate(() -> rng.uniform() / size).limit(size).toArray();
    double[][] f = new double[n + 1][];
    Arrays.setAll(
        f, m -> Arrays.stream(x).map(t -> m < n ? Math.pow(t, m) : Math.sin(99 * t)).toArray());
    Caratheodory rule = new Caratheodory(f, w);
    rule.reduceTo(n + 1);
    assertEquals(0, change(f[n], w, rule), 1e-13);
    rule.dropOneLoweringLast();
    assertEquals(n, Arrays.stream(rule.positions()).distinct().count());
    assertTrue(Arrays.stream(rule.weights()).allMatch(weight -> weight > 0));
    IntStream.range(0, n).forEach(m -> assertEquals(0, change(f[m], w, rule), 1e-13));
    assertTrue(change(f[n], w, rule) < 0);
  }

  private static double change(double[] f, double[] w, Caratheodory rule) {
    int[] kept = rule.positions();
    return IntStream.range(0, kept.length).mapToDouble(i -> rule.weights()[i] * f[kept[i]]).sum()
        - IntStream.range(0, w.length).mapToDouble(j -> w[j] * f[j]).sum();
  }
}
