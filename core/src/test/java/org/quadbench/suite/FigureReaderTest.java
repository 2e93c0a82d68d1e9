package org.quadbench.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Condition;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Yaml;

class FigureReaderTest {
  private static final Map<SeriesName, List<Integer>> PLANNED = new LinkedHashMap<>();

  static {
    for (String metric : List.of("wce", "weight-norm")) {
      for (String order : List.of("2", "3")) {
        PLANNED.put(series("dpp", metric, order), List.of(10, 30, 100));
      }
      PLANNED.put(series("grid", metric, "2"), List.of(16, 64));
    }
  }

  private static SeriesName series(String sampler, String metric, String order) {
    return new SeriesName(
        "sobolev",
        sampler,
        "okq",
        "one",
        metric,
        sampler + " + okq",
        new TreeMap<>(ImmutableMap.of("kernel.order", order)));
  }

  private static List<FigureSpec> read(String figures) {
    Mistakes mistakes = new Mistakes("s.yaml");
    List<FigureSpec> specs =
        FigureReader.read(under("figures", Yaml.parse("s.yaml", figures)), PLANNED, mistakes)
            .orElseThrow();
    mistakes.raise();
    return specs;
  }

  @Test
  void aFigureShowsTheFirstMetricUnlessItMentionsMetrics() {
    assertEquals(
        List.of(new Condition("metric", List.of("wce"))), read("{name: a}").get(0).filter());
    assertEquals(List.of(), read("{rows: metric}").get(0).filter());
  }

  @ParameterizedTest
  @ValueSource(strings = {"{order: 3.0}", "{Kernel.Order: [3]}", "{kernel: {sobolev: {order: 3}}}"})
  void filtersMayBeWrittenInSeveralWays(String filter) {
    FigureSpec spec = read("{filter: " + filter + "}").get(0);
    assertEquals(
        List.of(series("dpp", "wce", "3")), PLANNED.keySet().stream().filter(spec::shows).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "5.5in, 396",
    "12.7 cm, 360",
    "127mm, 360",
    "361.35pt, 360",
    "one-column, 234",
    "Two-Column, 486"
  })
  void widthsAreInPoints(String width, double points) {
    assertEquals(points, read("{width: " + width + "}").get(0).page().width(), 1e-9);
  }

  @Test
  void theDefaultSizesLeaveNoSeriesOut() {
    assertEquals(List.of(16, 30), read("{kind: nodes}").get(0).sizes());
    assertEquals(List.of(64, 100), read("{x: order}").get(0).sizes());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {name: ../up}                          | name: must be a file name
          {name: NUL}                            | name: must be a file name
          {name: a+2}                            | name: must be a file name
          [{name: a}, {name: A}]                 | another figure is called
          {rows: kernal}                         | kernel
          {rows: order, series: kernel.order}    | already used by rows
          {rows: n}                              | rows:
          {metric: wce2}                         | weight-norm
          {filter: {order: 4}}                   | filter.kernel.order
          {filter: {order: 3, sampler: grid}}    | without a series
          {filter: {order: []}}                  | without a series
          {x: seconds}                           | needs 'seconds'
          {kind: nodes, n: 31}                   | the nearest is 30
          {kind: nodes, band: none}              | does not apply
          {n: 30}                                | applies only
          {statistic: median, band: interval}    | only for the mean
          {fit: {from: 70}}                      | two sizes
          {fit: {from: 70, to: 20}}              | below
          {width: 5.5}                           | with a unit
          {height: 900in}                        | 1in to 20in
          {references: [tails]}                  | tail
          """)
  void aMistakeNamesItsCause(String figure, String cause) {
    String message = assertThrows(BadInput.class, () -> read(figure)).getMessage();
    assertTrue(message.startsWith("s.yaml, line 1: ") && message.contains(cause), message);
    assertEquals(1, message.lines().count(), message);
  }

  @Test
  void allMistakesAreReportedWithTheirLines() {
    String message =
        assertThrows(BadInput.class, () -> read("- band: wide\n  colums: kernel\n- legend: left\n"))
            .getMessage();
    assertEquals(
        List.of("s.yaml, line 1", "s.yaml, line 2", "s.yaml, line 3"),
        message.lines().map(line -> line.substring(0, line.indexOf(':'))).toList());
  }

  private static Value under(String key, Value value) {
    return new Value.Entries(List.of(new Value.Entry(new Value.Text(key, 1), value)), 1);
  }
}
