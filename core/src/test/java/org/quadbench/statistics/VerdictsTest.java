package org.quadbench.statistics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quadbench.numerics.Rng;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Verdict;

class VerdictsTest {
  private final Rng rng = Rng.keyed("verdicts");

  private static Verdict of(
      int sizes, int draws, boolean signed, double expected, DoubleSupplier value) {
    List<Point> points =
        IntStream.rangeClosed(1, sizes)
            .mapToObj(
                n ->
                    SampleTest.summary(
                        n, signed, expected, DoubleStream.generate(value).limit(draws).toArray()))
            .toList();
    return Verdicts.of(points, true);
  }

  @Test
  void theMissesExpectedAmongManySizesAreNoDisagreement() {
    assertEquals(Verdict.AGREES, of(100, 400, false, 1, () -> rng.gamma(1)));
    assertEquals(Verdict.AGREES, of(100, 20, true, 0, rng::normal));
  }

  @Test
  void aSmallBiasAtManySizesOrALargeOneAtOneIs() {
    assertEquals(Verdict.DISAGREES, of(40, 400, false, 1.15, () -> rng.gamma(1)));
    assertEquals(Verdict.DISAGREES, of(1, 2000, false, 2, () -> rng.gamma(1)));
    assertEquals(Verdict.DISAGREES, of(1, 2000, false, 0.5, () -> rng.gamma(1)));
  }

  @Test
  void fewDrawsThatLackTheTailRaiseNoAlarm() {
    for (int i = 0; i < 10; i++) {
      assertNotEquals(
          Verdict.DISAGREES, of(100, 10, false, Math.exp(2), () -> Math.exp(2 * rng.normal())));
      assertNotEquals(Verdict.DISAGREES, of(100, 10, true, 0, () -> rng.gamma(0.5) - 0.5));
    }
    assertEquals(Verdict.DISAGREES, of(1, 10, false, 0.001, () -> rng.gamma(1)));
    assertEquals(Verdict.DISAGREES, of(20, 100, true, 0, () -> rng.normal() + 0.3));
  }

  @Test
  void unboundedIntervalsAndFewDrawsAreInconclusive() {
    assertEquals(
        Verdict.INCONCLUSIVE, of(20, 100, false, 11, () -> Math.pow(rng.uniform(), -1 / 1.1)));
    assertEquals(Verdict.INCONCLUSIVE, of(20, 9, false, 1, () -> rng.gamma(1)));
    assertEquals(Verdict.NO_THEORY, of(3, 20, false, Double.NaN, rng::uniform));
  }

  @Test
  void aConstantSampleBoundsItsMeanFromBelowOnly() {
    assertEquals(Verdict.AGREES, of(2, 20, false, 0.1 + 1e-9, () -> 0.1));
    assertEquals(Verdict.DISAGREES, of(2, 20, false, 0.01, () -> 0.1));
    assertEquals(Verdict.INCONCLUSIVE, of(2, 20, false, 1, () -> 0.1));
    assertEquals(Verdict.INCONCLUSIVE, of(2, 20, true, 0, () -> -0.1));
  }

  @Test
  void aDeterministicValueMustMatchToSixDigits() {
    assertEquals(
        Verdict.AGREES,
        Verdicts.of(List.of(SampleTest.summary(4, false, 1e-300, 1.0000001e-300)), false));
    assertEquals(
        Verdict.DISAGREES,
        Verdicts.of(List.of(SampleTest.summary(4, false, 1e-300, 1.0001e-300)), false));
  }
}
