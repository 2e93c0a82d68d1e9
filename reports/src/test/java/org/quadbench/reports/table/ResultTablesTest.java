package org.quadbench.reports.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.reports.Samples.curve;
import static org.quadbench.reports.Samples.name;
import static org.quadbench.reports.Samples.point;

import com.google.common.base.Splitter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quadbench.report.Curve;
import org.quadbench.reports.Samples;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.format.Booktabs;

class ResultTablesTest {
  /** A leads clearly at 4, narrowly at 8, and at 16 B has no mean. */
  private static final List<Curve> CURVES =
      List.of(
          curve(name("A", "one", "wce2"), List.of(point(4, 1e-3), point(8, 1e-4), point(16, 1e-5))),
          curve(
              name("B", "one", "wce2"),
              List.of(point(4, 1e-2), point(8, 1.1e-4), point(16, Double.NaN, 0, 5, 0))));

  private static List<String> texts(List<Text> row) {
    return row.stream().map(Text::unicode).toList();
  }

  @Test
  void onlyAnEstablishedBestIsBoldAndAnEmptyMeanStaysEmpty() {
    List<List<Text>> rows =
        new ResultTables(
                Samples.report(CURVES, "[]", "tables: {sizes: [4, 8, 16]}", List.of()), false)
            .errors()
            .get(0)
            .blocks()
            .get(0)
            .rows();
    assertEquals(
        List.of(false, true, false, false),
        rows.get(0).stream().map(cell -> cell.equals(cell.bold())).toList());
    assertEquals(
        List.of("", "[0.900, 1.20]", "[0.900, 1.20]", "[0.900, 1.20]"), texts(rows.get(1)));
    assertEquals(List.of("B", "1.00×10⁻²", "1.10×10⁻⁴", "– (u)"), texts(rows.get(2)));
    assertEquals("", texts(rows.get(3)).get(3));
  }

  @Test
  void aMethodWithoutAMeanHasNoRank() {
    List<List<Text>> rows =
        new ResultTables(Samples.report(CURVES, "[]"), false).ranking().blocks().get(0).rows();
    assertEquals(List.of("1", "A", "16", "1.00 [0.900, 1.20]×10⁻⁵", "–", "–"), texts(rows.get(0)));
    assertEquals(List.of("–", "B", "16", "– (u)", "–", "–"), texts(rows.get(1)));
  }

  @Test
  void aVerdictHasItsRatioAndReason() {
    assertEquals(
        List.of("A", "1.00 [0.980, 1.02]", "agrees", "the gap is within chance"),
        texts(
            new ResultTables(Samples.report(CURVES, "[]"), false)
                .theory()
                .blocks()
                .get(0)
                .rows()
                .get(0)));
  }

  @Test
  void aLongTableIsAStackThatRepeatsItsHeadAndLosesNoRow() {
    List<Curve> curves =
        IntStream.range(0, 100)
            .mapToObj(i -> Samples.power(name("m" + i, "one", "wce2"), 1 + i, -2))
            .toList();
    String tex =
        new String(
            Booktabs.of(new ResultTables(Samples.report(curves, "[]"), true).errors()),
            StandardCharsets.UTF_8);
    List<String> parts = Splitter.on("\\par\\medskip").splitToList(tex);
    assertTrue(
        parts.size() >= 4
            && parts.stream()
                .allMatch(part -> part.contains("{method}") && part.lines().count() < 62));
    assertEquals(100, tex.lines().filter(line -> line.matches("\\{m\\d+} &.*")).count());
  }
}
