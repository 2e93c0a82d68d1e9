package org.quadbench.reports.figure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.reports.Samples.curve;
import static org.quadbench.reports.Samples.name;
import static org.quadbench.reports.Samples.point;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.report.Curve;
import org.quadbench.reports.Samples;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.layout.Scale;

class LayoutTest {
  private static final List<String> LEGENDS =
      List.of("auto", "inside", "below", "above", "right", "none", "separate");

  @ParameterizedTest
  @ValueSource(strings = {"auto", "inside", "below", "above", "right", "none"})
  void twelveLongLabelsStayTidy(String legend) throws IOException {
    String specs =
        "[{legend: L}, {legend: L, width: one-column, filter: {order: 1}}]".replace("L", legend);
    for (Figure figure : Printed.figures(Samples.crowd(), specs)) {
      Printed.assertTidy(figure);
    }
  }

  @Test
  void theSizeIsTheOneAskedFor() {
    Figure figure = Printed.figures(Samples.grid(), "{width: 16cm, height: 4in}").get(0);
    assertEquals(16 * 72 / 2.54, figure.drawing().width(), 1e-9);
    assertEquals(288, figure.drawing().height(), 1e-9);
  }

  @Test
  void ticksArePowersOfTenAndPlainSizes() {
    for (Frame frame : Printed.figures(Samples.grid(), "[]").get(0).frames()) {
      assertEquals(
          List.of("4", "8", "16", "32", "64", "128"),
          frame.x().ticks().stream().map(tick -> tick.lines().get(0).toString()).toList());
      assertTrue(frame.y().ticks().size() >= 2);
      for (Scale.Tick tick : frame.y().ticks()) {
        long power = Math.round(Math.log10(tick.value()));
        assertEquals(1, tick.value() / Math.pow(10, (double) power), 1e-12);
        assertEquals(("10" + power).replace('-', '−'), tick.lines().get(0).toString());
      }
    }
  }

  @Property(seed = "1", tries = 150)
  void anyResultsGiveATidyFigureWithScales(@ForAll long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    List<Curve> curves = new ArrayList<>();
    int methods = 1 + random.nextInt(5);
    int sizes = 1 + random.nextInt(6);
    int first = 1 + random.nextInt(random.nextBoolean() ? 10 : 3000);
    double scale = Math.pow(10, random.nextBoolean() ? 0 : random.nextInt(-280, 200));
    double spread = List.of(0.0, 1e-9, 0.5, 5.0, 40.0).get(random.nextInt(5));
    List<Double> odd = List.of(0.0, -scale, Double.NaN, Double.POSITIVE_INFINITY);
    for (int order = random.nextInt(4); order >= 0; order--) {
      for (int method = 0; method < methods; method++) {
        List<Curve.Point> points = new ArrayList<>();
        for (int k = 0; k < sizes; k++) {
          double value =
              random.nextInt(12) == 0
                  ? odd.get(random.nextInt(4))
                  : scale * Math.pow(10, -spread * random.nextDouble());
          points.add(point(first << k, value));
        }
        curves.add(
            curve(
                name(
                    method + " Wg".repeat(method * method), "one", "wce2", "kernel.order=" + order),
                points));
      }
    }
    String spec =
        "{legend: "
            + LEGENDS.get(random.nextInt(7))
            + List.of(
                    "",
                    ", title: A title of some length that may need a second line",
                    ", font-size: 9",
                    ", relative-to: tail",
                    ", statistic: sd")
                .get(random.nextInt(5))
            + ", width: "
            + random.nextInt(2, 8)
            + "in"
            + (random.nextBoolean() ? ", height: " + random.nextInt(1, 6) + "in" : "")
            + ", axes: "
            + List.of("auto", "log-log", "semi-log", "log-x", "linear").get(random.nextInt(5))
            + List.of("", ", columns: method", ", x: order", ", slopes: -2").get(random.nextInt(4))
            + "}";
    for (Figure figure : Printed.figures(curves, spec)) {
      Printed.assertTidy(figure);
      for (Frame frame : figure.frames()) {
        assertFalse(frame.x().ticks().isEmpty(), "no x ticks: " + spec + frame.x());
        // Strips may leave the lowest panels room for one label only.
        assertTrue(
            frame.y().ticks().size() >= (frame.y().length() > 70 ? 2 : 1),
            "no y scale: " + spec + frame.y());
      }
    }
  }
}
