package org.quadbench.metrics.integrands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Target;
import org.quadbench.vocabulary.NormalMarginal;

class NormalIntegrandsTest {
  private static final Catalogue CATALOGUE = Catalogue.of(Integrands.definitions());

  private static Measure normal(int dimension) {
    return new Measure(Collections.nCopies(dimension, new NormalMarginal(3, 0.5)));
  }

  private static Integrand integrand(String text, Measure measure) {
    return CATALOGUE.choice(Kind.INTEGRAND, text).make().on(Kernel.on(measure));
  }

  /** The values are from ball arithmetic. */
  @ParameterizedTest
  @CsvSource({
    "keister, 2, 1.80818642926",
    "keister, 8, -30.6090750036",
    "keister, 25, -1356914.09790",
    "asian-option, 16, 5.84167235467",
    "asian-option, 64, 5.62043443183"
  })
  void theIntegralsAreRight(String text, int dimension, double exact) {
    assertEquals(
        exact, integrand(text, normal(dimension)).integral(Target.ONE), 1e-11 * Math.abs(exact));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "keister",
        "asian-option: {spot: 90, rate: -0.02, volatility: 0.6, maturity: 2}",
        "asian-option: {construction: bridge}",
        "asian-option: {construction: principal, strike: 50}"
      })
  void drawsHaveTheStatedMeanAndVarianceUnderBothMeasures(String text) {
    for (Measure measure : List.of(normal(5), Measure.uniform(5))) {
      Integrand f = integrand(text, measure);
      Rng rng = Rng.keyed(text);
      double[] values =
          f.at(
              Nodes.of(
                  Stream.generate(() -> measure.draw(rng)).limit(20_000).toArray(double[][]::new)));
      double mean = f.integral(Target.ONE);
      double variance = f.variance().orElseThrow();
      assertEquals(
          mean,
          Arrays.stream(values).average().orElseThrow(),
          4 * Math.sqrt(variance / values.length));
      assertEquals(
          variance,
          Arrays.stream(values).map(y -> (y - mean) * (y - mean)).average().orElseThrow(),
          0.15 * variance);
    }
  }

  @Property(tries = 12, seed = "1")
  void everyConstructionHasTheCovarianceOfBrownianMotion(
      @ForAll BrownianPath path, @ForAll @IntRange(min = 1, max = 40) int d) {
    double[][] identity = new double[d][d];
    IntStream.range(0, d).forEach(j -> identity[j][j] = 1);
    List<Reals> w = path.of(Points.of(Precision.DOUBLE_DOUBLE, identity));
    for (int i = 0; i < d; i++) {
      for (int j = 0; j <= i; j++) {
        assertEquals(0, w.get(i).dot(w.get(j)).plus(-(j + 1)).at(0), 1e-28);
      }
    }
  }

  @Test
  void theArithmeticAverageFollowsItsFormulaAndHasNoKnownIntegral() {
    Integrand f = integrand("asian-option: {average: arithmetic}", normal(2));
    double first = 100 * Math.exp(0.015 + 0.2 * Math.sqrt(0.5) * 2);
    double second = first * Math.exp(0.015 - 0.2 * Math.sqrt(0.5));
    assertEquals(
        Math.exp(-0.05) * ((first + second) / 2 - 100), f.at(new double[] {4, 2.5}), 1e-12);
    assertThrows(NotApplicable.class, () -> f.integral(Target.ONE));
    assertThrows(NoRule.class, () -> integrand("keister", Measure.uniform(1)).at(new double[] {0}));
  }
}
