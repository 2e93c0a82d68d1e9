package org.quadbench.statistics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.statistics.MadeUpSamples.ERROR;
import static org.quadbench.statistics.MadeUpSamples.FIXED;
import static org.quadbench.statistics.MadeUpSamples.SIGNED;
import static org.quadbench.statistics.MadeUpSamples.WORST_CASE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Rng;
import org.quadbench.report.Curve.Check;
import org.quadbench.report.Curve.Point;
import org.quadbench.report.Curve.Verdict;
import org.quadbench.spi.Status;

class VerdictsTest {
  private static final int TRIES = Integer.getInteger("tries", 5);

  private final Rng rng = Rng.keyed("verdicts");

  private static Check check(
      Nature nature, int sizes, int draws, double expected, DoubleSupplier law) {
    return Verdicts.of(MadeUpSamples.curve(nature, sizes, draws, expected, law), nature);
  }

  private static Verdict of(
      Nature nature, int sizes, int draws, double expected, DoubleSupplier law) {
    return check(nature, sizes, draws, expected, law).verdict();
  }

  @Test
  void aRightMeanAgreesAndAllSizesSharpenItsRatio() {
    Check check = check(ERROR, 100, 400, 2, () -> 2 * rng.gamma(1));
    assertEquals(Verdict.AGREES, check.verdict());
    assertEquals(1, check.ratio(), 0.015);
    assertEquals(2 * 1.96 / 200, check.high() - check.low(), 5e-4);
    assertEquals(Verdict.AGREES, of(SIGNED, 100, 20, 0, rng::normal));
  }

  @ParameterizedTest
  @CsvSource({"10, 1000, 1.1", "10, 1000, 0.9", "1, 2000, 1.8", "1, 2000, 0.5", "1, 10, 0.001"})
  void aWrongMeanDisagrees(int sizes, int draws, double expected) {
    assertEquals(Verdict.DISAGREES, of(WORST_CASE, sizes, draws, expected, () -> rng.gamma(1)));
    // An integrand's peak can only add to the mean of its squared error.
    assertEquals(
        expected < 1 ? Verdict.DISAGREES : Verdict.INCONCLUSIVE,
        of(ERROR, sizes, draws, expected, () -> rng.gamma(1)));
  }

  /** Both laws have the mean that they are checked against, and a value too rare to be drawn. */
  @Test
  void aPeakThatNoNodeHitsRefutesNothing() {
    DoubleSupplier peak = () -> rng.uniform() < 1e-9 ? 0.3e9 : 0;
    for (Check check :
        List.of(
            check(ERROR, 10, 1000, 1.3, () -> rng.gamma(1) + peak.getAsDouble()),
            check(SIGNED, 20, 100, 0, () -> rng.normal() - 0.3 + peak.getAsDouble()))) {
      assertEquals(Verdict.INCONCLUSIVE, check.verdict());
      assertTrue(check.reason().contains("either the exact mean is wrong, or"), check.reason());
    }
  }

  /** Under a narrow kernel the errors are nearly equal, unless two nodes meet. */
  @ParameterizedTest
  @CsvSource({"2", "0"})
  void aRareValueAmongNearlyEqualOnesRefutesNothing(double rare) {
    DoubleSupplier law = () -> rng.uniform() < 1e-4 ? rare : 1 + 1e-4 * rng.normal();
    assertEquals(Verdict.INCONCLUSIVE, of(WORST_CASE, 2, 200, 1 + 1e-4 * (rare - 1), law));
  }

  @Test
  void aGapAtOneSizeThatAPeakCouldMakeIsNoAgreement() {
    List<Point> points = new ArrayList<>(MadeUpSamples.curve(SIGNED, 400, 100, 0, rng::normal));
    points.addAll(MadeUpSamples.curve(SIGNED, 1, 100, 0, () -> rng.normal() + 1));
    Check check = Verdicts.of(points, SIGNED);
    assertEquals(Verdict.INCONCLUSIVE, check.verdict());
    assertTrue(check.reason().startsWith("at N = 1 the mean is "), check.reason());
  }

  @Test
  void errorsThatCancelBetweenSizesStillDisagree() {
    List<Point> points =
        new ArrayList<>(MadeUpSamples.curve(ERROR, 1, 2000, 1, () -> 1.3 * rng.gamma(1)));
    points.addAll(MadeUpSamples.curve(ERROR, 1, 2000, 1, () -> 0.7 * rng.gamma(1)));
    Check check = Verdicts.of(points, ERROR);
    assertEquals(Verdict.DISAGREES, check.verdict());
    assertTrue(check.reason().startsWith("at N = 1 the mean is 1."), check.reason());
  }

  @Test
  void onlyAWorstCaseErrorCanRefuteByFallingFarShort() {
    assertEquals(Verdict.DISAGREES, of(WORST_CASE, 5, 500, 4, () -> rng.gamma(1)));
    Check check = check(ERROR, 5, 500, 4, () -> rng.gamma(1));
    assertEquals(Verdict.INCONCLUSIVE, check.verdict());
    assertTrue(check.reason().contains("missed rare large errors"), check.reason());
    assertEquals(Double.POSITIVE_INFINITY, check.high());
  }

  /** {@code -Dtries=2000} looks closer. */
  @ParameterizedTest
  @CsvSource({"100, 10", "6, 100", "30, 100", "3, 1000"})
  void aRightMeanWithATailNeverDisagrees(int sizes, int draws) {
    List<DoubleSupplier> meanOne =
        List.of(
            () -> Math.exp(2 * rng.normal() - 2),
            () -> Math.exp(3 * rng.normal() - 4.5),
            () -> Math.pow(rng.uniform(), -1 / 1.5) / 3,
            () -> Math.pow(rng.uniform(), -1 / 1.1) / 11,
            () -> rng.uniform() < 0.002 ? 250.5 : 0.5,
            () -> 2 * rng.gamma(0.5));
    for (int i = 0; i < TRIES * meanOne.size(); i++) {
      DoubleSupplier law = meanOne.get(i % meanOne.size());
      Check check = check(WORST_CASE, sizes, draws, 1, law);
      assertNotEquals(Verdict.DISAGREES, check.verdict(), i + ": " + check);
      check = check(SIGNED, sizes, draws, 0, () -> law.getAsDouble() - 1);
      assertNotEquals(Verdict.DISAGREES, check.verdict(), i + " signed: " + check);
    }
  }

  @Test
  void tooFewDrawsAreInconclusive() {
    assertEquals("there are too few draws", check(ERROR, 3, 3, 1, () -> rng.gamma(1)).reason());
    assertEquals(Verdict.INCONCLUSIVE, of(ERROR, 1, 20, 1, () -> rng.gamma(1)));
    assertEquals(Check.NONE, check(ERROR, 3, 20, Double.NaN, rng::uniform));
  }

  @Test
  void aConstantSampleBoundsItsMeanFromBelowOnly() {
    assertEquals(Verdict.AGREES, of(ERROR, 2, 20, 0.1 + 1e-9, () -> 0.1));
    assertEquals(Verdict.DISAGREES, of(ERROR, 2, 20, 0.01, () -> 0.1));
    assertEquals(Verdict.INCONCLUSIVE, of(ERROR, 2, 20, 0.0999, () -> 0.1));
    assertEquals(Verdict.INCONCLUSIVE, of(WORST_CASE, 2, 20, 1, () -> 0.1));
    assertEquals(Verdict.INCONCLUSIVE, of(SIGNED, 2, 20, 0, () -> -0.1));
  }

  @Test
  void aFixedRuleMustMatchToSixDigits() {
    assertEquals(Verdict.AGREES, of(FIXED, 2, 1, 1e-300, () -> 1.0000001e-300));
    assertEquals(Verdict.DISAGREES, of(FIXED, 2, 1, 1e-300, () -> 1.0001e-300));
  }

  @Test
  void noiseConfirmsOnlyAMeanOfZero() {
    for (double expected : new double[] {0, 1e-40}) {
      Point noise =
          MadeUpSamples.lone(MadeUpSamples.known(4, expected), Status.ROUNDING, 1e-33, 1e-31);
      assertEquals(
          expected == 0 ? Verdict.AGREES : Verdict.INCONCLUSIVE,
          Verdicts.of(List.of(noise), FIXED).verdict());
    }
  }
}
