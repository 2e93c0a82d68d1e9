package org.quadbench.numerics.fourier;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;

class FourierTest {
  private static double[] noise(int n, String key) {
    return DoubleStream.generate(Rng.keyed(key)::normal).limit(n).toArray();
  }

  @ParameterizedTest
  @CsvSource({"1, 53", "2, 53", "3, 106", "16, 192", "21, 192", "64, 106", "101, 53"})
  void theTransformIsItsDefinitionAtEveryPrecision(int n, int bits) {
    Precision precision = new Precision(bits);
    Precision wide = new Precision(bits + 64);
    Reals x = precision.of(noise(n, "x"));
    Reals.CosSin transform = Dft.of(x);
    double allowed = 16 * n * precision.epsilon();
    Reals j = wide.of(IntStream.range(0, n).asDoubleStream().toArray());
    for (int k = 0; k < n; k += 1 + n / 5) {
      Reals.CosSin wave = j.times(wide.real(-2 * k).dividedBy(n)).cosSinPi();
      assertEquals(
          0, wave.cos().dot(x.to(wide)).plus(transform.cos().get(k).negate()).at(0), allowed);
      assertEquals(
          0, wave.sin().dot(x.to(wide)).plus(transform.sin().get(k).negate()).at(0), allowed);
    }
    assertArrayEquals(new double[n], Dft.inverse(transform).minus(x).toDoubles(), allowed);
  }

  @ParameterizedTest
  @ValueSource(ints = {16, 128, 512})
  void correlationsOfSeveralLengthsAddUp(int n) {
    List<Integer> lengths = List.of(n / 2, n, 1, n, n / 8);
    List<double[]> p = IntStream.range(0, 5).mapToObj(j -> noise(lengths.get(j), "p" + j)).toList();
    List<double[]> k = IntStream.range(0, 5).mapToObj(j -> noise(lengths.get(j), "k" + j)).toList();
    double[] sums = new double[n];
    for (int j = 0; j < 5; j++) {
      for (int a = 0; a < n; a++) {
        for (int b = 0; b < lengths.get(j); b++) {
          sums[a] += p.get(j)[b] * k.get(j)[(a + b) % lengths.get(j)];
        }
      }
    }
    assertArrayEquals(sums, new Correlator().sumWith(k).apply(p), 3e-15 * n);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 64, 65, 128, 255, 256, 257, 1024})
  void bothCorrelationsAreTheSums(int n) {
    double[] p = noise(n, "p");
    double[] k = noise(n, "k");
    double[] sums = new double[n];
    Arrays.setAll(sums, a -> IntStream.range(0, n).mapToDouble(b -> p[b] * k[(a + b) % n]).sum());
    assertArrayEquals(sums, new Correlator().with(k).apply(p), 1e-15 * n);
    assertArrayEquals(
        sums,
        Dft.correlation(Precision.DOUBLE.of(p), Precision.DOUBLE.of(k)).toDoubles(),
        1e-15 * n);
  }
}
