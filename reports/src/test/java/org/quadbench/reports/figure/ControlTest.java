package org.quadbench.reports.figure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.reports.Samples.name;
import static org.quadbench.reports.Samples.power;
import static org.quadbench.reports.figure.Printed.figures;
import static org.quadbench.reports.figure.Printed.layers;
import static org.quadbench.reports.figure.Printed.words;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.report.Curve;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.Samples;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.layout.Legends;
import org.quadbench.reports.figure.panels.Layer;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Glyph;
import org.quadbench.spi.BadInput;

/** What an author can choose, and the styles and names that come without a choice. */
class ControlTest {
  private static final List<Curve> TWO =
      List.of(power(name("A", "one", "wce2"), 1, -2), power(name("B", "one", "wce2"), 1, -4));

  private static Curve method(
      String sampler, String estimator, String label, String... parameters) {
    SeriesName name = name(label, "one", "wce2", parameters);
    return power(
        new SeriesName(
            name.kernel(),
            sampler,
            estimator,
            "one",
            "wce2",
            label.isEmpty() ? sampler + " + " + estimator : label,
            name.parameters()),
        1,
        -2);
  }

  private static Report report(List<Curve> curves, String figures, String suite) {
    return Samples.report(curves, figures, suite, List.of());
  }

  private static List<Pen> pens(Figure figure, int panel) {
    return layers(figure.frames().get(panel), Layer.Line.class).stream()
        .map(Layer.Line::pen)
        .toList();
  }

  private static List<Color> colours(Figure figure, int panel) {
    return pens(figure, panel).stream().map(Pen::colour).toList();
  }

  @Test
  void aStyleIsKeptAndOthersKeepClearOfItsColour() {
    Figure figure =
        Figures.of(
                report(
                    TWO,
                    "[]",
                    "methods: [{label: A, style: {color: '#d55e00', marker: star, dash: dotted}}]"))
            .get(0);
    assertEquals(new Pen(new Color(0xD55E00), 0.9f, List.of(1.4f, 1f)), pens(figure, 0).get(0));
    assertEquals(
        Glyph.STAR, layers(figure.frames().get(0), Layer.Scatter.class).get(0).symbol().glyph());
    assertTrue(colours(figure, 0).get(1).getBlue() > 100);
  }

  @Test
  void anEntryWithoutALabelStylesTheMethodsThatItMade() {
    List<Curve> curves =
        List.of(
            method("iid", "okq", "iid + okq(ridge=0)", "estimator.ridge=0"),
            method("iid", "okq", "iid + okq(ridge=0.1)", "estimator.ridge=0.1"),
            method("iid", "okq", "iid + okq(ridge=0.2)", "estimator.ridge=0.2"),
            method("dpp", "okq", "dpp + okq(ridge=0)", "estimator.ridge=0"));
    String suite =
        """
        methods:
          - {sampler: iid, estimator: {okq: {ridge: [1e-1, 0.2]}}, style: {color: red}}
          - {sampler: [iid, dpp], estimator: okq, style: {color: black}}
        """;
    List<Pen> pens = pens(Figures.of(report(curves, "[]", suite)).get(0), 0);
    assertEquals(
        List.of(Color.BLACK, Color.RED, Color.RED, Color.BLACK),
        pens.stream().map(Pen::colour).toList());
    assertEquals(4, pens.stream().distinct().count());
  }

  @Test
  void texIsMarkupInLatexAloneAndHasItsOwnRoom() throws IOException {
    Report report =
        report(TWO, "{name: a}", "methods: [{label: A, tex: '$\\hat Q_N$ (our own method)'}]");
    Map<String, byte[]> files = Samples.files(report);
    for (String path :
        List.of("figures/a.tex", "tables/errors.tex", "figures/a.svg", "report.html")) {
      assertEquals(
          path.endsWith(".tex"),
          new String(files.get(path), StandardCharsets.UTF_8)
              .contains("{$\\hat Q_N$ (our own method)}"),
          path);
    }
    Mark.Label label =
        Printed.labels(Figures.forLatex(report).get(0)).stream()
            .filter(one -> one.text().toString().contains("Q_N"))
            .findFirst()
            .orElseThrow();
    assertTrue(label.room() > Text.of("QN (our own method) (N−2.0)").width(6.5));
  }

  @Test
  void aMethodHasOneColourInAllFiguresAndWhenAnotherIsAppended() {
    List<Curve> crossed = new ArrayList<>();
    for (String sampler : List.of("dpp", "iid")) {
      List.of("uniform", "okq").forEach(estimator -> crossed.add(method(sampler, estimator, "")));
    }
    String specs =
        "[{}, {columns: estimator, series: sampler}, {filter: {estimator: okq}, series: sampler}]";
    List<Figure> before = figures(crossed, specs);
    List<Color> all = colours(before.get(0), 0);
    assertNotEquals(all.get(1), all.get(3));
    assertEquals(List.of(all.get(1), all.get(3)), colours(before.get(1), 1));
    assertEquals(List.of(all.get(1), all.get(3)), colours(before.get(2), 0));
    assertEquals(4, pens(before.get(0), 0).stream().distinct().count());
    crossed.addAll(List.of(method("dpp", "ez", ""), method("grid", "okq", "")));
    List<Figure> after = figures(crossed, specs);
    assertEquals(pens(before.get(0), 0), pens(after.get(0), 0).subList(0, 4));
    assertEquals(pens(before.get(1), 1), pens(after.get(1), 1).subList(0, 2));
  }

  @Test
  void elevenMethodsHaveElevenColours() {
    List<Curve> curves =
        IntStream.range(0, 11)
            .mapToObj(i -> power(name("m" + i, "one", "wce2"), 1 + i, -2))
            .toList();
    assertEquals(11, colours(figures(curves, "[]").get(0), 0).stream().distinct().count());
  }

  @Test
  void aSamplerGoesByItsMethodsLabelOrSaysThatItIsScrambled() {
    List<Curve> curves =
        List.of(
            method("iid", "okq", "Ours"),
            method("halton", "okq", "halton(scramble=true) + okq", "sampler.scramble=true"));
    List<Figure> figures =
        figures(
            curves,
            "[{series: sampler, fit: none}, {fit: none}, {series: sampler, fit: none, names: {iid: random}}]");
    assertTrue(words(figures.get(0)).containsAll(List.of("Ours", "halton, scrambled")));
    assertTrue(words(figures.get(1)).containsAll(List.of("Ours", "halton (scrambled) + okq")));
    assertTrue(words(figures.get(2)).contains("random"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "estimator.gamma; {sigma-power: 2}; γ = σ²",
        "estimator.gamma; one; γ = 1",
        "estimator.gamma; {polynomial: 1}; γ = m⁻¹",
        "kernel.weight; {polynomial: -2}; weight = j²",
        "kernel.weight; [1, 0.25, 0.1111111, 0.0625, 0.04]; weight = (1, 0.25, …, 0.04)",
        "assumes; periodic-sobolev: {order: 3}; assuming order 3",
        "estimator.gamma; {geometric: 2e-5}; γ = (2×10⁻⁵)^m",
        "metric.integrand; f: {of: max(x, y), p: [1, 2]}; f (of = max(x, y), p = (1, 2))",
        "metric.integrand; f: {g: {h: {a: 1, b: 2}}, of: a,b}; f (g = h {a 1, b 2}, of = a,b)",
        "measure; normal; normal"
      })
  void valuesAreWrittenAsInAPaper(String facet, String value, String title) {
    List<Curve> curves =
        List.of(
            power(name("K", "one", "wce2", facet + "=" + value), 1, -2),
            power(name("K", "one", "wce2", facet + "=7"), 1, -2));
    assertEquals(
        title,
        figures(curves, "{columns: " + facet + "}")
            .get(0)
            .frames()
            .get(0)
            .panel()
            .title()
            .unicode());
  }

  @Test
  void listsThatDifferOnlyInTheMiddleAreNotShortened() {
    List<Curve> curves =
        Stream.of(3, 4)
            .map(
                k ->
                    power(name("K", "one", "wce2", "kernel.weight=[1, 2, " + k + ", 5, 6]"), 1, -2))
            .toList();
    assertTrue(
        words(figures(curves, "{columns: kernel}").get(0)).contains("weight = (1, 2, 4, 5, 6)"));
  }

  @Test
  void powersOfSigmaStandAtTheirNumbers() {
    List<Curve> curves =
        Stream.of("{sigma-power: 4}", "sigma", "one", "{sigma-power: 0.5}")
            .map(gamma -> power(name("K", "one", "wce2", "estimator.gamma=" + gamma), 1, -2))
            .toList();
    Figure figure = figures(curves, "{x: gamma}").get(0);
    assertEquals(
        List.of(0.0, 0.5, 1.0, 4.0),
        layers(figure.frames().get(0), Layer.Line.class).get(0).points().stream()
            .map(Xy::x)
            .toList());
    assertTrue(words(figure).contains("p in γ = σp"));
  }

  @Test
  void titlesLabelsAndNamesAreTheAuthors() throws IOException {
    Figure figure =
        figures(
                Samples.grid(),
                "{rows: kernel, columns: method, series: target, title: Errors, xlabel: size, names: {OKQ: optimal, order: {3: s = 3}, e10: tenth, wce2: risk}}")
            .get(0);
    assertTrue(
        words(figure)
            .containsAll(
                List.of("Errors", "size", "optimal, s = 3", "EZQ, order 2", "tenth", "mean risk")),
        words(figure).toString());
    assertEquals(1, Collections.frequency(words(figure), "tenth"));
    Printed.assertTidy(figure);
  }

  @Test
  void aSlideIsSixteenByNineAndGoesOnRatherThanGrow() throws IOException {
    List<Figure> slides = figures(Samples.grid(), "{width: slide, rows: method, columns: kernel}");
    assertEquals(2, slides.size());
    for (Figure slide : slides) {
      Drawing drawing = slide.drawing();
      assertEquals(
          List.of(960.0, 540.0, 20.0),
          List.of(
              slide.zoom() * drawing.width(), slide.zoom() * drawing.height(), slide.zoom() * 8));
      Printed.assertTidy(slide);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"top-left", "top-right", "bottom-left", "bottom-right"})
  void aLegendGoesInItsCorner(String corner) throws IOException {
    Figure figure = figures(TWO, "{fit: none, legend: " + corner + "}").get(0);
    Mark.Label label =
        Printed.labels(figure).stream()
            .filter(one -> one.text().toString().equals("A"))
            .findFirst()
            .orElseThrow();
    Rectangle2D box = figure.frames().get(0).box();
    assertTrue(box.contains(label.x(), label.y()));
    assertEquals(
        corner,
        (label.y() < box.getCenterY() ? "top-" : "bottom-")
            + (label.x() < box.getCenterX() ? "left" : "right"));
    Printed.assertTidy(figure);
  }

  @Test
  void aSeparateLegendHasTheNamesAndTheFigureKeepsItsRates() throws IOException {
    List<Figure> figures = figures(TWO, "{name: a, legend: separate}");
    assertEquals("a-legend", figures.get(1).name());
    assertEquals(List.of("A", "B"), words(figures.get(1)));
    assertFalse(words(figures.get(0)).contains("A"));
    assertTrue(
        words(figures.get(0)).containsAll(List.of("N−2.0", "N−4.0", "rates fitted on N = 32–128")));
    Printed.assertTidy(figures.get(1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "[]; methods: [{label: A, style: {color: d55e0}}]; a colour such as",
        "[]; methods: [{label: A, style: {marker: stra}}]; star",
        "[]; methods: [{label: A, tex: '$Q_{N$'}]; in pairs",
        "[]; methods: [{label: A, tex: '100%'}]; in pairs",
        "[]; tables: {sizes: [4, 9]}; the nearest is 8",
        "{names: {C: x}}; {}; names",
        "{relative-to: C}; {}; relative-to",
        "{relative-to: A, filter: {method: A}}; {}; no other method",
        "{relative-to: A, statistic: median}; {}; by their means",
        "{relative-to: tail, fit: {to: 16}}; {}; no rate is fitted to a ratio",
        "{statistic: sd, band: quantiles}; {}; has no band",
        "{width: one-column, font-size: 20}; {}; at most 14",
        "[{name: a, legend: separate}, {name: A-legend}]; {}; another figure is called"
      })
  void mistakesAreNamed(String figures, String suite, String message) {
    String said = assertThrows(BadInput.class, () -> report(TWO, figures, suite)).getMessage();
    assertTrue(said.contains(message), said);
  }

  private static void assertKeysDiffer(Figure figure, int entries) {
    List<Entry> keys = Legends.of(figure.frames().stream().map(Frame::panel).toList()).keys();
    assertEquals(entries, keys.size());
    assertEquals(
        entries, keys.stream().map(key -> List.of(key.pen(), key.symbol())).distinct().count());
  }

  @ParameterizedTest
  @ValueSource(strings = {"tail", "next-eigenvalue", "expected"})
  void theLineAtOneHasTheKeyOfItsReference(String divisor) {
    String spec = "{relative-to: " + divisor + ", references: [tail, next-eigenvalue, expected]}";
    assertKeysDiffer(figures(TWO, spec).get(0), 5);
  }

  @Test
  void seriesOfOneColourWithoutMarkersHaveKeysThatDiffer() {
    List<Curve> curves =
        IntStream.range(0, 12)
            .mapToObj(i -> method("iid", "okq", "K", "estimator.ridge=" + i))
            .toList();
    String suite = "methods: [{label: K, style: {color: red, marker: none, dash: solid}}]";
    assertKeysDiffer(Figures.of(report(curves, "[]", suite)).get(0), 12);
  }

  @Test
  void levelLinesThatDifferOnlyInTheirMarkersHaveKeysThatDiffer() {
    List<Curve> curves =
        List.of(
            method("iid", "okq", "K", "estimator.ridge=1"),
            method("iid", "okq", "K", "estimator.ridge=2"),
            method("iid", "ez", "A"),
            method("dpp", "ez", "B"));
    String suite =
        "methods: [{label: A, style: {color: red, dash: solid}}, {label: B, style: {color: red, dash: solid}}]";
    assertKeysDiffer(Figures.of(report(curves, "{x: ridge}", suite)).get(0), 3);
  }
}
