package org.quadbench.statistics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.numerics.Rng;
import org.quadbench.report.Curve.Comparison;
import org.quadbench.report.Ranking.Place;
import org.quadbench.spi.Status;

class ComparisonsTest {
  private final Rng rng = Rng.keyed("comparisons");

  private static Sample fixed(double value) {
    return MadeUpSamples.of(MadeUpSamples.FIXED, MadeUpSamples.known(1, Double.NaN), value);
  }

  private static List<Place> ranking(Sample... samples) {
    return Rankings.of(
        IntStream.range(0, samples.length)
            .mapToObj(i -> new Rankings.Entrant(i, "method " + i, "the same", () -> samples[i]))
            .toList());
  }

  /** Each place as curve:rank. */
  private static List<String> order(List<Place> places) {
    return places.stream().map(place -> place.curve() + ":" + place.rank().orElse(0)).toList();
  }

  @Test
  void sharedNodesRevealALeadThatSeparateIntervalsHide() {
    double[] shared = MadeUpSamples.draws(60, () -> rng.gamma(1));
    Sample worse = MadeUpSamples.of(shared);
    Sample better =
        MadeUpSamples.of(
            DoubleStream.of(shared).map(x -> x * (0.9 + 0.1 * rng.uniform())).toArray());
    assertTrue(better.point().meanHigh() > worse.point().mean());
    Comparison comparison = Comparisons.of(better, worse, "worse", true);
    assertEquals(1, comparison.wins());
    assertTrue(0.93 < comparison.low() && comparison.high() < 0.97, comparison::toString);
    assertEquals(List.of("1:1", "0:2"), order(ranking(worse, better)));
  }

  @Test
  void winningEveryDrawIsALeadEvenIfOneDrawMakesTheMargin() {
    double[] shared = MadeUpSamples.draws(60, () -> rng.gamma(1));
    double[] higher = DoubleStream.of(shared).map(x -> 1.001 * x).toArray();
    higher[7] += 30;
    Place first = ranking(MadeUpSamples.of(shared), MadeUpSamples.of(higher)).get(0);
    assertTrue(first.next().orElseThrow().high() > 1 && first.ahead());
  }

  @Test
  void winningEveryDrawOutranksALuckyMeanFromCompanionDraws() {
    double[] shared = MadeUpSamples.draws(60, () -> rng.gamma(1));
    Sample lucky =
        MadeUpSamples.of(
            IntStream.range(0, shared.length)
                .mapToObj(
                    r -> new Observation(r, Status.OK, 2 * shared[r], 0, 0.7 * rng.gamma(1), 0, ""))
                .toList());
    Sample better = MadeUpSamples.of(shared);
    assertTrue(lucky.point().mean() < better.point().mean());
    assertEquals(List.of("1:1", "0:2"), order(ranking(lucky, better)));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.9})
  void intervalsCoverTheRatio(double sharedPart) {
    int covered = 0;
    for (int i = 0; i < 400; i++) {
      double[] b = MadeUpSamples.draws(200, () -> rng.gamma(1));
      double[] a =
          DoubleStream.of(b)
              .limit(150)
              .map(x -> 3 * (sharedPart * x + (1 - sharedPart) * rng.gamma(1)))
              .toArray();
      Comparison comparison =
          Comparisons.of(MadeUpSamples.of(a), MadeUpSamples.of(b), "b", sharedPart > 0);
      covered += comparison.low() <= 3 && 3 <= comparison.high() && comparison.high() < 6 ? 1 : 0;
    }
    assertEquals(0.95, covered / 400.0, 0.03);
  }

  @Test
  void aFixedRuleMeetsEveryDraw() {
    Sample draws = MadeUpSamples.of(IntStream.rangeClosed(1, 20).asDoubleStream().toArray());
    assertEquals(0.75, Comparisons.of(fixed(5.5), draws, "", false).wins());
    assertEquals(0.25, Comparisons.of(draws, fixed(5.5), "", false).wins());
    Comparison exact = Comparisons.of(fixed(1), fixed(4), "", false);
    assertEquals(List.of(0.25, 1.0), List.of(exact.ratio(), exact.wins()));
    assertEquals(0.25, exact.high(), 1e-6);
  }

  @Test
  void methodsThatCannotBeToldApartShareARank() {
    assertEquals(
        List.of("2:1", "0:2", "3:2", "1:4"),
        order(ranking(fixed(1), fixed(2), fixed(0.5), fixed(1 + 1e-7))));
    assertEquals(
        List.of("0:1", "1:1"),
        order(ranking(MadeUpSamples.of(1, 5, 3), MadeUpSamples.of(4, 2, 6))));
    assertEquals(List.of("1:1", "0:2"), order(ranking(MadeUpSamples.of(1, 5, 3), fixed(1e-9))));
  }

  @Test
  void survivorsAreNeitherComparedNorRanked() {
    Sample survivors = MadeUpSamples.endingIn(Status.FAILED, Double.NaN, 0, 1e-9);
    Comparison comparison = Comparisons.of(survivors, MadeUpSamples.of(1, 2), "", true);
    assertEquals(List.of(Double.NaN, Double.NaN), List.of(comparison.ratio(), comparison.wins()));
    assertEquals(List.of("1:1", "0:0"), order(ranking(survivors, MadeUpSamples.of(1, 2))));
  }

  @Test
  void signedErrorsAreRankedBySizeAndNotByTheirLuckyMean() {
    Known known = MadeUpSamples.known(1, Double.NaN);
    double[] wide = IntStream.range(0, 40).mapToDouble(i -> i - 19.5).toArray();
    double[] narrow = MadeUpSamples.draws(40, rng::normal);
    Function<double[], Sample> sizes =
        values -> Sample.ofMagnitudes(MadeUpSamples.SIGNED, 1, 40, MadeUpSamples.ok(values));
    Function<double[], Sample> signed =
        values -> MadeUpSamples.of(MadeUpSamples.SIGNED, known, values);
    assertEquals(List.of("1:1", "0:2"), order(ranking(sizes.apply(wide), sizes.apply(narrow))));
    assertEquals(
        Double.NaN, Comparisons.of(signed.apply(narrow), signed.apply(wide), "", false).ratio());
  }
}
