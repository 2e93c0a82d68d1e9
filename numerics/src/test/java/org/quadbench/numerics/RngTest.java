package org.quadbench.numerics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.RealDistribution;
import org.apache.commons.math3.distribution.UniformRealDistribution;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;

class RngTest {
  private static void assertLaw(RealDistribution law, ToDoubleFunction<Rng> variate) {
    Rng rng = Rng.keyed("law");
    double[] sample =
        DoubleStream.generate(() -> variate.applyAsDouble(rng)).limit(20_000).toArray();
    // Kolmogorov's statistic exceeds 1.95/√n once in a thousand samples.
    assertTrue(
        new KolmogorovSmirnovTest().kolmogorovSmirnovStatistic(law, sample)
            < 1.95 / Math.sqrt(sample.length));
  }

  @Test
  void manyUniformsAreThoseDrawnOneByOne() {
    Rng together = Rng.keyed("many");
    Rng alone = Rng.keyed("many");
    double[][] rows = new double[3][100];
    together.uniforms(rows);
    for (int k = 0; k < 300; k++) {
      assertEquals(alone.uniform(), rows[k % 3][k / 3]);
    }
    assertEquals(alone.nextLong(), together.nextLong());
  }

  @Test
  void variatesHaveTheirLaws() {
    assertLaw(new UniformRealDistribution(), Rng::uniform);
    assertLaw(new UniformRealDistribution(0, 7), rng -> rng.nextInt(7) + rng.uniform());
    assertLaw(new NormalDistribution(), Rng::normal);
    assertLaw(new GammaDistribution(0.2, 1), rng -> rng.gamma(0.2));
    assertLaw(new GammaDistribution(40, 1), rng -> rng.gamma(40));
    assertLaw(new BetaDistribution(0.5, 3), rng -> rng.beta(0.5, 3));
  }
}
