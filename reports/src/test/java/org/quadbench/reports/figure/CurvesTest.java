package org.quadbench.reports.figure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.reports.Samples.curve;
import static org.quadbench.reports.Samples.name;
import static org.quadbench.reports.Samples.point;
import static org.quadbench.reports.Samples.power;
import static org.quadbench.reports.figure.Printed.figures;
import static org.quadbench.reports.figure.Printed.layers;
import static org.quadbench.reports.figure.Printed.words;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.report.Curve;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.Samples;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.panels.Layer;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Glyph;

class CurvesTest {
  private static final SeriesName OKQ = name("OKQ", "one", "wce2");

  private static List<Double> marked(Frame frame, Glyph glyph) {
    return layers(frame, Layer.Scatter.class).stream()
        .filter(scatter -> scatter.symbol().glyph() == glyph)
        .flatMap(scatter -> scatter.points().stream())
        .map(Xy::x)
        .toList();
  }

  @Test
  void zeroAndNanAreMarkedAndNeverBridged() {
    List<Curve.Point> points =
        List.of(point(5, 1e-2), point(10, 0), point(20, Double.NaN), point(40, 1e-6));
    Figure figure = figures(List.of(curve(OKQ, points)), "{band: none}").get(0);
    Frame frame = figure.frames().get(0);
    assertEquals(List.of(), layers(frame, Layer.Line.class));
    assertEquals(List.of(5.0, 40.0), marked(frame, Glyph.CIRCLE));
    assertEquals(List.of(10.0), marked(frame, Glyph.DOWN_ARROW));
    assertEquals(List.of(20.0), marked(frame, Glyph.BAR));
    assertTrue(frame.y().log() && frame.y().low() > 1e-8);
    assertTrue(words(figure).containsAll(List.of("zero", "no value")));
  }

  @Test
  void everyDoubtIsMarkedAndExplained() {
    List<Curve.Point> points =
        List.of(
            point(2, 1, 1, 0, 0),
            point(3, 0.1, 0, 1, 0),
            point(4, 0.01, 0, 0, 1),
            point(5, Double.POSITIVE_INFINITY),
            point(6, -1));
    Figure figure = figures(List.of(curve(OKQ, points)), "[]").get(0);
    Frame frame = figure.frames().get(0);
    assertEquals(List.of(2.0), marked(frame, Glyph.SQUARE));
    assertEquals(List.of(2.0, 3.0, 4.0, 3.0), marked(frame, Glyph.CIRCLE));
    assertEquals(List.of(4.0), marked(frame, Glyph.CROSS));
    assertEquals(List.of(5.0), marked(frame, Glyph.UP_ARROW));
    assertEquals(List.of(6.0), marked(frame, Glyph.MINUS));
    assertTrue(
        words(figure)
            .containsAll(
                List.of(
                    "at rounding level",
                    "unresolved trials",
                    "failed trials",
                    "infinite or too large",
                    "negative")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[]",
        "{rows: kernel}",
        "{series: target}",
        "{rows: target, columns: order, series: sampler}",
        "{series: [method, target]}",
        "{columns: estimator, series: kernel}",
        "{series: metric}"
      })
  void noSeriesIsMergedWithAnotherOrLost(String spec) {
    List<Frame> frames =
        figures(Samples.grid(), spec).stream().flatMap(figure -> figure.frames().stream()).toList();
    int lines = 0;
    for (Frame frame : frames) {
      List<Layer.Line> here = layers(frame, Layer.Line.class);
      assertTrue(here.stream().allMatch(line -> line.points().size() == 6));
      assertEquals(here.size(), here.stream().map(Layer.Line::pen).distinct().count());
      lines += here.size();
    }
    assertEquals(18, lines);
  }

  @Test
  void seriesWithOneLabelAreNamedByWhatDiffers() {
    List<Curve> curves =
        List.of(
            power(name("K", "one", "wce2", "estimator.rank=2N"), 1, -4),
            power(name("K", "one", "wce2", "estimator.rank=3N"), 9, -2));
    assertTrue(
        words(figures(curves, "[]").get(0))
            .containsAll(List.of("K, rank 2N (N−4.0)", "K, rank 3N (N−2.0)")));
  }

  @Test
  void aMethodKeepsItsStyleWhenOthersAreFilteredOut() {
    List<Figure> figures =
        figures(
            Samples.grid(),
            "[{}, {filter: {method: [KBIQ, OKQ]}}, {filter: {method: OKQ}, rows: target, columns: kernel}]");
    assertEquals(
        1,
        figures.stream()
            .map(figure -> last(layers(figure.frames().get(0), Layer.Line.class)).pen())
            .distinct()
            .count());
    assertEquals(
        1,
        figures.stream()
            .map(figure -> last(layers(figure.frames().get(0), Layer.Scatter.class)).symbol())
            .distinct()
            .count());
  }

  private static <T> T last(List<T> list) {
    return list.get(list.size() - 1);
  }

  @Test
  void referencesAreDrawnOnceForAKernelAndGuidesHaveTheirSlope() {
    List<Curve> curves = List.of(power(OKQ, 1, -4), power(name("EZQ", "one", "wce2"), 1, -3));
    Frame frame =
        figures(curves, "{references: [tail, next-eigenvalue], slopes: -2.5}")
            .get(0)
            .frames()
            .get(0);
    List<Layer.Line> lines = layers(frame, Layer.Line.class);
    assertEquals(5, lines.size());
    assertEquals(new Xy(4, 5.0 / 64), lines.get(2).points().get(0));
    assertEquals(new Xy(4, 15.0 / 256), lines.get(3).points().get(0));
    Xy one = lines.get(4).points().get(0);
    Xy other = last(lines.get(4).points());
    assertEquals(-2.5, Math.log(one.y() / other.y()) / Math.log(one.x() / other.x()), 1e-9);
  }

  @Test
  void aSharedLegendNamesEachSeriesOnceAndRatesStandInThePanels() {
    List<Curve> curves =
        List.of(
            power(name("A", "one", "wce2", "kernel.order=1"), 1, -2),
            power(name("B", "one", "wce2", "kernel.order=2"), 1, -1),
            power(name("A", "one", "wce2", "kernel.order=3"), 1, -6));
    List<String> words = words(figures(curves, "{legend: below}").get(0));
    assertEquals(
        List.of("N−2.0", "N−1.0", "N−6.0", "A", "B", "rates fitted on N = 32–128"),
        words.subList(words.size() - 6, words.size()));
  }

  @Test
  void theWindowChoosesTheRate() {
    List<Curve.Point> kinked =
        IntStream.of(1, 10, 100, 1000, 10000)
            .mapToObj(n -> point(n, n <= 100 ? 1.0 / n : 1e4 / Math.pow(n, 3)))
            .toList();
    List<Figure> figures =
        figures(List.of(curve(OKQ, kinked)), "[{}, {fit: {to: 100}}, {fit: none}]");
    assertTrue(words(figures.get(0)).contains("OKQ (N−3.0)"));
    assertTrue(words(figures.get(1)).contains("OKQ (N−1.0)"));
    assertTrue(words(figures.get(2)).contains("OKQ"));
  }

  @Test
  void aGeometricRateGetsSemiLogAxes() {
    List<Curve.Point> points =
        IntStream.rangeClosed(1, 12).mapToObj(k -> point(10 * k, Math.exp(-5.0 * k))).toList();
    Figure figure = figures(List.of(curve(OKQ, points)), "[]").get(0);
    assertFalse(figure.frames().get(0).x().log());
    assertTrue(figure.frames().get(0).y().log());
    assertTrue(words(figure).contains("OKQ (e−0.50N)"));
  }

  @Test
  void errorsRunAgainstTheSecondsOfTheSameRule() {
    List<Curve> curves = List.of(power(name("OKQ", "one", "seconds"), 1e-6, 2), power(OKQ, 1, -4));
    Frame frame = figures(curves, "{x: seconds}").get(0).frames().get(0);
    Xy first = layers(frame, Layer.Line.class).get(0).points().get(0);
    assertEquals(0.7 * 16e-6, first.x(), 1e-18);
    assertEquals(1.0 / 256, first.y());
  }

  @Test
  void errorsRunAgainstAParameterBesideALevelBaseline() {
    List<Curve> curves =
        List.of(
            power(name("ridge=1", "one", "wce2", "estimator.ridge=1"), 128, -1),
            power(name("ridge=1e-3", "one", "wce2", "estimator.ridge=0.001"), 128, -2),
            power(
                new SeriesName(OKQ.kernel(), "dpp", "ez", "one", "wce2", "EZQ", new TreeMap<>()),
                128,
                -3));
    Frame frame = figures(curves, "{x: ridge}").get(0).frames().get(0);
    assertTrue(frame.x().log());
    assertEquals(
        List.of(
            List.of(new Xy(0.001, 1.0 / 128), new Xy(1, 1)),
            List.of(new Xy(0.001, 1.0 / 16384), new Xy(1, 1.0 / 16384))),
        layers(frame, Layer.Line.class).stream().map(Layer::points).toList());
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1e-200})
  void markersAreDrawnWhereTheAxesSay(double scale) {
    Figure figure = figures(List.of(power(OKQ, scale, -4)), "{band: none, legend: none}").get(0);
    Frame frame = figure.frames().get(0);
    List<Rectangle2D> discs =
        figure.drawing().marks().stream()
            .flatMap(
                mark -> mark instanceof Mark.Group group ? group.marks().stream() : Stream.of(mark))
            .filter(Mark.Fill.class::isInstance)
            .map(mark -> ((Mark.Fill) mark).shape().getBounds2D())
            .toList();
    assertEquals(6, discs.size());
    for (int k = 0; k < 6; k++) {
      assertEquals(frame.left() + frame.x().distance(4 << k), discs.get(k).getCenterX(), 0.01);
      assertEquals(
          frame.box().getMaxY() - frame.y().distance(scale * Math.pow(4 << k, -4)),
          discs.get(k).getCenterY(),
          0.01);
    }
  }

  @Test
  void aLargeSuiteGoesOnInFurtherFiles() {
    List<Curve> curves =
        IntStream.range(0, 30)
            .mapToObj(
                order ->
                    List.of("A", "B").stream()
                        .map(
                            label ->
                                power(name(label, "one", "wce2", "kernel.order=" + order), 1, -2)))
            .flatMap(two -> two)
            .toList();
    List<Figure> figures = figures(curves, "[]");
    assertEquals(List.of("wce2", "wce2+2"), figures.stream().map(Figure::name).toList());
    assertEquals(30, figures.stream().mapToInt(figure -> figure.frames().size()).sum());
  }

  @Test
  void anUnboundedIntervalIsFlaggedAndDrawsNoWedge() {
    List<Curve.Point> points =
        List.of(
            point(2, 1),
            point(4, 0.1),
            Samples.interval(8, 0.01, 0.005, Double.POSITIVE_INFINITY),
            Samples.interval(16, 0.001, -1, 0.002));
    Figure figure = figures(List.of(curve(OKQ, points)), "{band: interval}").get(0);
    Frame frame = figure.frames().get(0);
    assertEquals(
        List.of(2.0, 4.0),
        layers(frame, Layer.Band.class).get(0).high().stream().map(Xy::x).toList());
    assertEquals(List.of(8.0), marked(frame, Glyph.CARET_UP));
    assertEquals(List.of(16.0), marked(frame, Glyph.CARET_DOWN));
    assertTrue(
        words(figure).containsAll(List.of("band unbounded above", "band reaches zero or below")));
  }

  @Test
  void aRateOnAnotherWindowThanTheRestSaysSo() {
    Curve shorter = curve(name("C", "one", "wce2"), power(OKQ, 1, -1).points().subList(0, 5));
    List<Curve> curves =
        List.of(power(OKQ, 1, -4), power(name("B", "one", "wce2"), 1, -2), shorter);
    assertTrue(
        words(figures(curves, "[]").get(0))
            .containsAll(
                List.of("OKQ (N−4.0)", "C (N−1.0 on 16–64)", "rates fitted on N = 32–128")));
  }

  @Test
  void ratiosToTheTailHaveTheirIntervalAndALineAtOne() {
    Figure figure = figures(List.of(power(OKQ, 10, -3)), "{relative-to: tail}").get(0);
    Frame frame = figure.frames().get(0);
    layers(frame, Layer.Line.class).get(0).points().forEach(at -> assertEquals(2, at.y(), 1e-12));
    layers(frame, Layer.Band.class).get(0).high().forEach(at -> assertEquals(2.4, at.y(), 1e-12));
    assertEquals(
        List.of(new Xy(4, 1), new Xy(128, 1)), layers(frame, Layer.Line.class).get(1).points());
    assertTrue(words(figure).containsAll(List.of("mean wce2 / rN", "OKQ")));
  }

  @Test
  void ratiosToAMethodAreThePairedOnes() {
    Curve own = power(OKQ, 1, -4);
    List<Curve.Comparison> paired =
        List.of(
            new Curve.Comparison(4, "B", true, 0.5, 0.49, 0.51, 1),
            new Curve.Comparison(8, "B", true, 0.25, 0.24, 0.26, 1));
    List<Curve> curves =
        List.of(
            new Curve(OKQ, false, own.points(), own.rate(), own.check(), paired),
            power(name("B", "one", "wce2"), 1, -2));
    Frame frame = figures(curves, "{relative-to: B}").get(0).frames().get(0);
    assertEquals(
        List.of(new Xy(4, 0.5), new Xy(8, 0.25)), layers(frame, Layer.Line.class).get(0).points());
    assertEquals(
        List.of(new Xy(4, 0.49), new Xy(8, 0.24)), layers(frame, Layer.Band.class).get(0).low());
    assertEquals(2, layers(frame, Layer.Line.class).size());
  }

  @Test
  void valuesThatWouldOverflowALinearAxisAreMarkedAtItsEdges() throws IOException {
    Curve wild =
        curve(
            OKQ, List.of(Samples.point(4, -8e307), Samples.point(8, 1), Samples.point(16, 8e307)));
    Figure figure = figures(List.of(wild), "{axes: linear}").get(0);
    Printed.assertTidy(figure);
    assertTrue(words(figure).containsAll(List.of("negative", "infinite or too large")));
  }

  @Test
  void aCaptionClaimsNoBandWhereNoPointHasOne() {
    Curve few = curve(OKQ, List.of(Samples.interval(4, 1, Double.NaN, Double.NaN)));
    String caption = figures(List.of(few), "{band: interval}").get(0).caption().toString();
    assertTrue(caption.endsWith("No band is shown."), caption);
  }

  @Test
  void aCaptionStatesKernelDimensionDrawsAndBand() {
    List<Curve> curves =
        Stream.of(2, 3)
            .map(
                order ->
                    power(
                        name("A", "e10", "wce2", "kernel.order=" + order, "kernel.dimension=1"),
                        1,
                        -2))
            .toList();
    assertEquals(
        "The mean wce² against the number of nodes N. Kernel: periodic-sobolev (dimension 1; order 2 and 3). Target g = e₁₀."
            + " Each point rests on 100 draws. Bands run from the 10% to the 90% quantile of the draws.",
        figures(curves, "[]").get(0).caption().unicode());
  }

  @Test
  void aMedianHasItsOwnModelWhereTheMeanHasNoRate() {
    List<Curve.Point> points =
        IntStream.rangeClosed(1, 12).mapToObj(k -> point(10 * k, Math.exp(-5.0 * k))).toList();
    Curve heavy = new Curve(OKQ, false, points, Optional.empty(), Curve.Check.NONE, List.of());
    Figure figure = figures(List.of(heavy), "{statistic: median}").get(0);
    assertTrue(words(figure).contains("OKQ (e−0.50N)"));
    assertFalse(figure.frames().get(0).x().log());
  }
}
