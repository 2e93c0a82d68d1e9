package org.quadbench.reports;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.reports.Samples.HOSTILE;
import static org.quadbench.reports.Samples.name;
import static org.quadbench.reports.Samples.power;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.report.Curve;
import org.quadbench.report.Report;
import org.quadbench.report.Scene;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.figure.Figures;
import org.quadbench.reports.format.Pgfplots;
import org.quadbench.reports.html.Html;

class FormatsTest {
  private static Map<String, byte[]> files;

  private static Report report() {
    return Samples.partial(
        Samples.report(
            List.of(
                power(name(HOSTILE, "one", "wce2"), 1, -2),
                power(name("中\0é😀", "one", "wce2"), 1, -4)),
            "{name: a, references: next-eigenvalue}"));
  }

  @BeforeAll
  static void write() throws IOException {
    files = Samples.files(report());
  }

  private static String source(String path) {
    return new String(files.get(path), StandardCharsets.UTF_8);
  }

  private static String text(String path) throws IOException {
    try (PDDocument document = Loader.loadPDF(files.get(path))) {
      return new PDFTextStripper().getText(document);
    }
  }

  @Test
  void everyFileIsWrittenWithTheSameBytesInAnyLocale() throws IOException {
    assertEquals(
        List.of(
            "figures/a.pdf",
            "figures/a.png",
            "figures/a.svg",
            "figures/a.tex",
            "figures/captions/a.tex",
            "references.bib",
            "report.html",
            "report.pdf",
            "tables/errors.tex",
            "tables/ranking.tex",
            "tables/rates.tex",
            "tables/theory.tex"),
        List.copyOf(files.keySet()));
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      Samples.files(report())
          .forEach((path, bytes) -> assertArrayEquals(files.get(path), bytes, path));
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void pdfHasRealTextInAnEmbeddedFont() throws IOException {
    String text = text("figures/a.pdf");
    assertTrue(
        text.contains(HOSTILE) && text.contains("[U+4E2D][U+0000]é[U+1F600]") && text.contains("σ"),
        text);
    try (PDDocument document = Loader.loadPDF(files.get("figures/a.pdf"))) {
      assertEquals(396, document.getPage(0).getMediaBox().getWidth());
      PDResources resources = document.getPage(0).getResources();
      COSName font = resources.getFontNames().iterator().next();
      assertTrue(resources.getFont(font).isEmbedded());
      assertFalse(resources.getXObjectNames().iterator().hasNext());
    }
  }

  @Test
  void pngHas300DotsToTheInchAndTheMethodsColours() throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    reader.setInput(
        ImageIO.createImageInputStream(new ByteArrayInputStream(files.get("figures/a.png"))));
    IIOMetadataNode metadata =
        (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
    assertEquals(
        "11811",
        ((IIOMetadataNode) metadata.getElementsByTagName("pHYs").item(0))
            .getAttribute("pixelsPerUnitXAxis"));
    BufferedImage image = reader.read(0);
    assertEquals(1650, image.getWidth());
    int[] column = image.getRGB(800, 0, 1, image.getHeight(), null, 0, 1);
    assertTrue(Arrays.stream(column).anyMatch(rgb -> rgb == 0xFF0072B2));
  }

  @Test
  void svgIsXmlWithTheLabelsAsText() throws Exception {
    String text =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(files.get("figures/a.svg")))
            .getDocumentElement()
            .getTextContent();
    assertTrue(text.contains(HOSTILE) && text.contains("中[U+0000]é😀"), text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"figures/a.tex", "tables/rates.tex", "tables/errors.tex"})
  void latexEscapesLabels(String path) {
    assertTrue(
        source(path)
            .contains("=OKQ \\ensuremath{\\gamma} \\& 100\\% \\ensuremath{<}a\\ensuremath{>}"));
    assertTrue(source(path).contains("[U+4E2D][U+0000]\\'{e}[U+1F600]"));
  }

  @Test
  void latexHoldsTheNumbers() {
    assertTrue(source("figures/a.tex").contains("(4,0.0625) (8,0.015625)"));
    assertTrue(source("tables/rates.tex").contains("{power} & {\\ensuremath{-}4.00}"));
    assertTrue(
        source("tables/errors.tex")
            .contains("{6.10\\ensuremath{\\times}10\\textsuperscript{\\ensuremath{-}5}}"));
  }

  @Test
  void theReportHasEveryPartAndRanksTheSmallerErrorFirst() throws IOException {
    String text = text("report.pdf");
    for (String part :
        List.of(
            "A title",
            "Partial results: 50 of 60",
            "1 [U+4E2D]",
            "2 " + HOSTILE,
            "−4.00",
            "agrees",
            "it has no basis",
            "two nodes coincide",
            "Polynomial approximations",
            "quadbench verify",
            "seed: 7")) {
      assertTrue(text.contains(part), part);
    }
  }

  @Test
  void aReportWithoutSeriesHasNoFigures() throws IOException {
    assertEquals(
        List.of(
            "references.bib",
            "report.html",
            "report.pdf",
            "tables/errors.tex",
            "tables/ranking.tex",
            "tables/rates.tex",
            "tables/theory.tex"),
        List.copyOf(Samples.files(Samples.report(List.of(), "[]")).keySet()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "figures/a.svg",
        "figures/a.tex",
        "figures/captions/a.tex",
        "tables/errors.tex",
        "tables/ranking.tex",
        "tables/rates.tex",
        "tables/theory.tex",
        "report.html"
      })
  void partialResultsSaySo(String path) {
    assertTrue(source(path).contains("Partial results: 50 of 60 trials."));
  }

  @Test
  void htmlKeepsLabelsAsTextAndNamesNoOtherFile() {
    String html = source("report.html");
    assertTrue(html.contains("=OKQ γ &amp; 100% &lt;a&gt;"));
    assertFalse(html.contains("<a>") || html.contains(" src=") || html.contains("url("));
  }

  @Test
  void aKnownSourceIsCitedInFull() {
    assertTrue(
        source("references.bib")
            .contains("@article{ermakov1960,\n  author = {S. M. Ermakov and V. Zolotukhin},"));
  }

  @Test
  void aNarrowAxisIsWrittenAsDistancesAlongIt() throws IOException {
    Curve narrow =
        Samples.curve(
            name("A", "one", "wce2"), List.of(Samples.point(95, 1e-3), Samples.point(100, 1e-6)));
    String tex =
        new String(
            Pgfplots.of(Figures.of(Samples.report(List.of(narrow), "[]")).get(0)),
            StandardCharsets.UTF_8);
    assertTrue(
        tex.contains("xmode={normal},\n  xmin={0},")
            && tex.contains("ymode={log}")
            && tex.contains("(5,0.001)"),
        tex);
  }

  @Test
  void theDataOfRatiosAreCalledSoButNotTheirCounts() throws IOException {
    Report ratios =
        Samples.report(List.of(power(name("A", "one", "wce2"), 10, -3)), "{relative-to: tail}");
    String html = new String(Html.of(ratios), StandardCharsets.UTF_8);
    assertTrue(html.contains("[\"n\",\"repetitions\",\"unresolved\",\"failed\",\"mean_ratio\","));
    assertTrue(html.contains("\"rows\":[\"0,4,100,0,0,2,"));
  }

  @Test
  void theDataOfNodesHaveTheFieldsOfTheLargestDimension() throws IOException {
    SeriesName line = name("A", "one", "wce2", "kernel.dimension=1");
    SeriesName plane = name("A", "one", "wce2", "kernel.dimension=2");
    List<Double> weights = Collections.nCopies(4, 0.25);
    List<Report.NodeSet> sets =
        List.of(
            new Report.NodeSet(line, Collections.nCopies(4, List.of(0.5)), weights, Scene.NONE),
            new Report.NodeSet(
                plane, Collections.nCopies(4, List.of(0.5, 0.75)), weights, Scene.NONE));
    Report nodes =
        Samples.report(
            List.of(power(line, 1, -2), power(plane, 1, -2)), "{kind: nodes, n: 4}", sets);
    String html = new String(Html.of(nodes), StandardCharsets.UTF_8);
    assertTrue(html.contains("[\"x1\",\"x2\",\"weight\"]"));
    assertTrue(html.contains("\"0,0.5,,0.25\"") && html.contains("\"0,0.5,0.75,0.25\""));
  }
}
