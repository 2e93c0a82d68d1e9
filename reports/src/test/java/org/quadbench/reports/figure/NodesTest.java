package org.quadbench.reports.figure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.reports.Samples.name;
import static org.quadbench.reports.Samples.power;

import java.awt.Color;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.quadbench.report.Curve;
import org.quadbench.report.Report;
import org.quadbench.report.Scene;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.Samples;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.panels.Layer;
import org.quadbench.reports.figure.panels.Layer.Xy;

class NodesTest {
  private static final SeriesName DPP = name("DPP", "one", "wce2");
  private static final List<Double> WEIGHTS = List.of(0.8, -0.2, 0.2, 0.2);

  private static Figure figure(List<List<Double>> points) {
    List<Curve> curves =
        List.of(
            power(DPP, 1, -2),
            power(name("DPP", "one", "wce"), 1, -1),
            power(name("broken", "one", "wce2"), 1, -2));
    return Figures.of(
            Samples.report(
                curves,
                "{kind: nodes, n: 4}",
                List.of(new Report.NodeSet(DPP, points, WEIGHTS, Scene.NONE))))
        .get(0);
  }

  @Test
  void discsShowTheSizeAndSignOfWeights() throws IOException {
    Figure figure =
        figure(List.of(List.of(0.1, 0.2), List.of(0.5, 0.6), List.of(0.9, 0.1), List.of(0.3, 0.9)));
    Frame frame = figure.frames().get(0);
    List<Layer.Scatter> discs = Printed.layers(frame, Layer.Scatter.class);
    assertEquals(List.of(new Xy(0.5, 0.6)), discs.get(1).points());
    assertEquals(Optional.of(Color.WHITE), discs.get(1).symbol().inside());
    assertEquals(2, discs.get(0).symbol().radius() / discs.get(1).symbol().radius(), 0.05);
    assertEquals(frame.x().length(), frame.y().length(), 0.5);
    Printed.assertTidy(figure);
  }

  @Test
  void nodesHaveTheColourOfTheirCurveInALaterFigure() {
    SeriesName plain = name("DPP", "one", "wce2", "estimator.ridge=0");
    List<Curve> curves =
        List.of(
            power(name("DPP", "one", "wce2", "estimator.ridge=1"), 1, -1),
            power(plain, 1, -2),
            power(name("other", "one", "wce2", "estimator.ridge=0"), 2, -2));
    List<List<Double>> points = List.of(List.of(0.1), List.of(0.5), List.of(0.7), List.of(0.9));
    List<Figure> figures =
        Figures.of(
            Samples.report(
                curves,
                "[{kind: nodes, n: 4, filter: {method: DPP, ridge: 0}}, {columns: method, series: ridge}]",
                List.of(new Report.NodeSet(plain, points, WEIGHTS, Scene.NONE))));
    assertEquals(
        Printed.layers(figures.get(1).frames().get(0), Layer.Line.class).get(1).pen().colour(),
        Printed.layers(figures.get(0).frames().get(0), Layer.Scatter.class)
            .get(0)
            .symbol()
            .colour());
  }

  @Test
  void hugeWeightsDoNotFlattenTheirNeighbours() {
    SeriesName wild = name("wild", "one", "wce2");
    List<List<Double>> points = List.of(List.of(0.1), List.of(0.5), List.of(0.7), List.of(0.9));
    List<Report.NodeSet> sets =
        List.of(
            new Report.NodeSet(DPP, points, WEIGHTS, Scene.NONE),
            new Report.NodeSet(wild, points, List.of(4e6, -4e6, 1.0, 1.0), Scene.NONE));
    Figure figure =
        Figures.of(
                Samples.report(
                    List.of(power(DPP, 1, -2), power(wild, 1, -2)), "{kind: nodes, n: 4}", sets))
            .get(0);
    assertEquals(0.8, figure.frames().get(0).y().high(), 0.2);
    assertEquals(4e6, figure.frames().get(1).y().high(), 1e6);
  }

  @Test
  void stemsShowWeightsAndAMissingRuleKeepsItsPanel() throws IOException {
    Figure figure = figure(List.of(List.of(0.1), List.of(0.5), List.of(0.7), List.of(0.9)));
    assertEquals(2, figure.frames().size());
    assertTrue(Printed.words(figure).contains("broken (no rule)"));
    assertEquals(
        List.of(new Xy(0.5, -0.2)),
        Printed.layers(figure.frames().get(0), Layer.Scatter.class).get(1).points());
    Printed.assertTidy(figure);
  }

  private static Figure figure(Scene scene) {
    List<List<Double>> points = Collections.nCopies(4, List.of(0.0, 0.0, 1.0));
    return Figures.of(
            Samples.report(
                List.of(power(DPP, 1, -2)),
                "{kind: nodes, n: 4}",
                List.of(new Report.NodeSet(DPP, points, WEIGHTS, scene))))
        .get(0);
  }

  @Test
  void outlinesTakeThePlaceOfAxesAndTheFarSideIsPaleAndBehind() throws IOException {
    List<List<Double>> places =
        List.of(
            List.of(0.1, 0.2, 1.0),
            List.of(0.5, 0.6, 1.0),
            List.of(0.9, 0.1, -1.0),
            List.of(0.3, 0.9, 1.0));
    List<List<Double>> line =
        List.of(List.of(-1.0, 0.0, 1.0), List.of(1.0, 0.0, 1.0), List.of(1.0, 1.0, -1.0));
    Figure figure = figure(new Scene("on a globe", List.of(), places, List.of(), List.of(line)));
    Frame frame = figure.frames().get(0);
    assertEquals(List.of(), frame.x().ticks());
    assertEquals(
        new Xy(1, Double.NaN), Printed.layers(frame, Layer.Line.class).get(0).points().get(2));
    Layer.Scatter first = Printed.layers(frame, Layer.Scatter.class).get(0);
    assertEquals(List.of(new Xy(0.9, 0.1)), first.points());
    assertTrue(first.symbol().colour().getRed() > 180);
    assertTrue(figure.caption().toString().contains("N = 4, on a globe."));
    Printed.assertTidy(figure);
  }

  @Test
  void dataLieBehindTheNodesOnAxesOfTheirOwnUnits() throws IOException {
    List<List<Double>> rows =
        List.of(
            List.of(1.0, 990.0),
            List.of(2.0, 1000.0),
            List.of(3.0, 1010.0),
            List.of(4.0, 995.0),
            List.of(9.0, 1030.0));
    Figure figure =
        figure(
            new Scene(
                "over the data", List.of("", "p_{hPa}"), rows.subList(0, 4), rows, List.of()));
    Frame frame = figure.frames().get(0);
    assertEquals(5, Printed.layers(frame, Layer.Scatter.class).get(0).points().size());
    assertTrue(frame.x().high() < 10 && frame.y().low() > 980);
    assertTrue(Printed.words(figure).containsAll(List.of("x1", "p_{hPa}")));
    Printed.assertTidy(figure);
  }
}
