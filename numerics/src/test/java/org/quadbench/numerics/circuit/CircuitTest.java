package org.quadbench.numerics.circuit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;

class CircuitTest {
  /** Random formulas, with shared and unused steps, give the bits of the same steps on arrays. */
  @Property(seed = "1", tries = 60)
  void aCircuitDoesWhatArraysDo(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 600) int n,
      @ForAll @IntRange(min = 1, max = 3) int stride,
      @ForAll boolean doubles) {
    Rng rng = Rng.keyed("circuit " + seed);
    Precision precision = doubles ? Precision.DOUBLE : Precision.DOUBLE_DOUBLE;
    Reals x =
        precision.of(DoubleStream.generate(rng::normal).limit(1 + rng.nextInt(700)).toArray());
    List<Reals> expected = new ArrayList<>();
    Circuit circuit =
        new Circuit(
            precision,
            in -> {
              List<Wire> wires = new ArrayList<>();
              for (int offset = -3; offset <= 3; offset++) {
                int first = 2 + offset;
                wires.add(in.input(0, offset));
                expected.add(
                    x.select(
                        IntStream.range(0, n)
                            .map(i -> Math.floorMod(first + stride * i, x.size()))
                            .toArray()));
              }
              for (int step = 0; step < 25; step++) {
                int i = rng.nextInt(wires.size());
                int j = rng.nextInt(7);
                int kind = i == j ? 4 : rng.nextInt(5);
                Wire a = wires.get(i);
                Wire b = wires.get(j);
                Reals u = expected.get(i);
                Reals v = expected.get(j);
                wires.add(
                    List.of(a.plus(b), b.minus(a), a.times(b), a.dividedBy(b), a.times(0.75))
                        .get(kind));
                expected.add(
                    List.of(u.plus(v), v.minus(u), u.times(v), u.dividedBy(v), u.times(0.75))
                        .get(kind));
              }
              return wires.subList(24, 32);
            });
    List<Reals> found = circuit.run(List.of(x), 2, n, stride);
    for (int k = 0; k < found.size(); k++) {
      Reals wanted = expected.get(24 + k);
      Reals error = found.get(k).minus(wanted);
      for (int i = 0; i < n; i++) {
        // The products of double-doubles depend on the order of their factors in the last bits.
        assertEquals(0, error.at(i), doubles ? 0 : 1e-24 * (1 + Math.abs(wanted.at(i))));
      }
    }
  }
}
