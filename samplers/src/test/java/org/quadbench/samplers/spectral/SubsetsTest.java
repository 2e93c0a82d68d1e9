package org.quadbench.samplers.spectral;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Spectrum;

class SubsetsTest {
  /** σ_m = q^m, whose sets of n have a known law: the gaps between members are geometric. */
  private record Geometric(double q) implements Spectrum {
    @Override
    public Real eigenvalue(int index, Precision precision) {
      return precision.real(q).pow(index);
    }

    @Override
    public Real tail(int count, int power, Precision precision) {
      return eigenvalue(count, precision).pow(power).dividedBy(1 - StrictMath.pow(q, power));
    }
  }

  /** The last two cases have eigenvalues below the range of doubles. */
  @ParameterizedTest
  @CsvSource({"0.5, 1", "0.9, 6", "0.99, 3", "0.5, 1200", "0.01, 200"})
  void theSumOfTheIndicesHasItsExactMean(double q, int n) {
    Subsets subsets = Subsets.of(new LogSpectrum(new Geometric(q)), n);
    double mean = 0;
    double variance = 0;
    for (int k = 1; k <= n; k++) {
      double power = StrictMath.pow(q, k);
      mean += k * power / (1 - power);
      variance += k * k * power / (1 - power) / (1 - power);
    }
    Rng rng = Rng.keyed("subsets");
    int draws = Math.min(20_000, 400_000 / n);
    double sum = 0;
    for (int i = 0; i < draws; i++) {
      int[] members = subsets.draw(rng);
      assertEquals(n, Arrays.stream(members).distinct().count());
      sum += Arrays.stream(members).sum() - n * (n - 1) / 2.0;
    }
    assertEquals(mean, sum / draws, 4 * Math.sqrt(variance / draws));
  }

  @Test
  void membersBeyondTheTableAreCounted() {
    double q = 1 - 0x1p-15;
    Subsets subsets = Subsets.of(new LogSpectrum(new Geometric(q)), 4);
    Rng rng = Rng.keyed("beyond");
    double beyond =
        IntStream.range(0, 5000).map(i -> 4 - subsets.draw(rng).length).average().orElseThrow();
    double share = StrictMath.pow(q, Subsets.longestTable(4));
    assertEquals(4 * share, beyond, 0.06);
    assertEquals(share, subsets.shareBeyond(), 0.03);
  }
}
