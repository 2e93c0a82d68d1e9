package org.quadbench.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.plan.Toys.plan;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Target;
import org.quadbench.suite.SuiteFile;

class PlannerTest {
  private static final String SIMPLE =
      "kernels: smooth\nmethods: {sampler: random, estimator: equal}\n";

  private static <T> List<T> distinct(Plan plan, Function<Series, T> part) {
    return plan.series().stream().map(part).distinct().toList();
  }

  private static List<String> schedules(Plan plan) {
    return plan.series().stream().map(series -> series.repetitions().toString()).toList();
  }

  @Test
  void hasDefaults() {
    Plan plan = plan(SIMPLE + "sizes: 3");
    assertEquals("toy", plan.title());
    assertEquals(0, plan.seed());
    assertEquals(List.of(Target.ONE), distinct(plan, Series::target));
    assertEquals(List.of("wce2"), distinct(plan, series -> series.name().metric()));
    assertEquals(List.of("{3=100}"), schedules(plan));
  }

  @ParameterizedTest
  @CsvSource({"9007199254740993,9007199254740993", "-1,-1", "+7,7", "0x1F,31", "0o17,15", "010,10"})
  void readsSeedsExactly(String typed, long seed) {
    assertEquals(seed, plan(SIMPLE + "sizes: 3\nseed: " + typed).seed());
  }

  @Test
  void crossesSweepsInTheOrderTyped() {
    Plan plan =
        plan(
            """
            sizes: [4]
            kernels: [smooth: {order: [3, 2, [1, 2], 3]}]
            targets: [e10, {coefficients: [[1, 0, .5], [2]]}]
            methods: [{sampler: [random, fours], estimator: [{equal: {level: [0, 1]}}, spectral]}]
            metrics: [{error: {integrand: {wave: {level: [1, 2], terms: [1, 2]}}}}]
            """);
    assertEquals(3 * 3 * 2 * 3 * 2, plan.series().size());
    assertEquals(
        List.of("3", "2", "[1, 2]"),
        distinct(plan, series -> series.name().parameters().get("kernel.order")));
    assertEquals(
        List.of("wave: {level: 1, terms: [1, 2]}", "wave: {level: 2, terms: [1, 2]}"),
        distinct(plan, series -> series.name().parameters().get("metric.integrand")));
    assertEquals(
        List.of("e10", "{coefficients: [1, 0, 0.5]}", "{coefficients: [2]}"),
        distinct(plan, series -> series.target().text()));
    assertEquals(
        List.of("random + equal(level=0)", "random + equal(level=1)", "random + spectral"),
        distinct(plan, Series::label).subList(0, 3));
    assertEquals(54 * 100 + 54, plan.trials());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{from: 5, to: 8}|[5, 6, 7, 8]",
        "{from: 5, to: 21, step: 5}|[5, 10, 15, 20]",
        "{from: 4, to: 128, count: 6}|[4, 8, 16, 32, 64, 128]",
        "[1e2, 7, 7, {from: 1, to: 2}]|[1, 2, 7, 100]"
      })
  void readsSizes(String typed, String sizes) {
    assertEquals(
        sizes, plan(SIMPLE + "sizes: " + typed).series().get(0).repetitions().keySet().toString());
  }

  @Property(seed = "1", tries = 100)
  void logSpacedSizesKeepBothEnds(
      @ForAll @IntRange(min = 1, max = 50_000) int from,
      @ForAll @IntRange(min = 0, max = 50_000) int width,
      @ForAll @IntRange(min = 2, max = 40) int count) {
    String range = "sizes: {from: " + from + ", to: " + (from + width) + ", count: " + count + "}";
    SortedMap<Integer, Integer> sizes = plan(SIMPLE + range).series().get(0).repetitions();
    assertEquals(List.of(from, from + width), List.of(sizes.firstKey(), sizes.lastKey()));
    assertTrue(sizes.size() <= count);
  }

  @Test
  void repetitionsComeFromTheOverrideTheMethodTheSuiteOrTheSets() {
    SuiteFile file =
        SuiteFile.of(
            "toy",
            """
            sizes: [4]
            repetitions: 7
            kernels: smooth
            methods:
              - {sampler: [random, fours, file: {path: a}], estimator: equal}
              - {sampler: random, estimator: spectral, sizes: [8], repetitions: 9}
              - {sampler: random, estimator: spectral, sizes: [2, 8], repetitions: 3}
              - {sampler: {file: {path: a}}, estimator: spectral, sizes: [3], repetitions: 2}
            """,
            List.of(Toys.file("a", "3533")));
    assertEquals(
        List.of("{4=7}", "{4=1}", "{3=3, 5=1}", "{2=3, 8=9}", "{3=2}"),
        schedules(plan(file, OptionalInt.empty())));
    assertEquals(
        List.of("{4=2}", "{4=1}", "{3=3, 5=1}", "{2=2, 8=2}", "{3=2}"),
        schedules(plan(file, OptionalInt.of(2))));
    assertThrows(BadInput.class, () -> plan(file, OptionalInt.of(0)));
  }

  @Test
  void groupsSkipsWithTheirReasons() {
    Plan plan =
        plan(
            """
            sizes: {from: 3, to: 8}
            kernels: [bare, smooth]
            targets: [one, e1, e2]
            methods: [{sampler: fours, estimator: [equal, spectral]}]
            """);
    assertEquals(
        """
        skipped fours at N = 3, 5-7 on bare, smooth: fours needs a multiple of 4, not 3
        skipped every method for e1, e2 on bare: the target needs a kernel with an orthonormal basis
        skipped spectral on bare: spectral needs a kernel with an orthonormal basis
        """,
        PlanText.skips(plan));
    assertEquals(Collections.nCopies(1 + 6, "{4=1, 8=1}"), schedules(plan));
  }

  @Test
  void equalChoicesShareOneInstance() {
    List<Series> series =
        plan("sizes: 4\nkernels: smooth\nmethods: [{sampler: fours, estimator: equal, label: A}, {sampler: fours, estimator: {equal: {level: 0}}, label: B}]")
            .series();
    assertEquals(series.get(0).key(), series.get(1).key());
    assertTrue(series.get(0).sampler().plugin() == series.get(1).sampler().plugin());
  }

  @Test
  void aFileIsKeyedByItsContent() {
    List<String> keys =
        plan(
                "kernels: smooth\nmethods: {sampler: {file: {path: [a, b, c]}}, estimator: equal}",
                Toys.file("a", "2"),
                Toys.file("b", "2"),
                Toys.file("c", "22"))
            .series()
            .stream()
            .map(Series::key)
            .toList();
    assertEquals(keys.get(0), keys.get(1));
    assertNotEquals(keys.get(0), keys.get(2));
  }

  @Test
  void aKeyHoldsNestedRevisionsAndArgumentsButNotTheirSpelling() {
    String text = "error: {integrand: {wave: {level: 1, terms: [2]}}}";
    Function<String, String> key = typed -> Toys.catalogue(1).choice(Kind.METRIC, typed).key();
    assertEquals(key.apply(text), key.apply("Error: {INTEGRAND: {wave: {terms: 2, level: 1.0}}}"));
    assertNotEquals(key.apply(text), key.apply(text.replace('1', '3')));
    assertNotEquals(key.apply(text), Toys.catalogue(2).choice(Kind.METRIC, text).key());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aPlanNeedsItsFolderNoLonger(String encoding, @TempDir Path folder) throws IOException {
    Path nodes = Files.writeString(folder.resolve("a b.txt"), "23");
    String text =
        "\uFEFFtitle: γ\r\nkernels: smooth\r\nmethods: {sampler: {file: {path: a b.txt}}, estimator: equal}";
    Path suite =
        Files.writeString(folder.resolve("my.suite.yaml"), text, Charset.forName(encoding));
    Plan first = plan(SuiteFile.find(suite.toString()), OptionalInt.empty());
    Files.delete(nodes);
    Plan again =
        plan(SuiteFile.of(first.name(), first.source(), first.inputs()), OptionalInt.empty());
    assertEquals(List.of("my.suite", "γ"), List.of(again.name(), again.title()));
    assertEquals(distinct(first, Series::key), distinct(again, Series::key));
    assertEquals(List.of("{2=1, 3=1}"), schedules(again));
  }

  @Test
  void aChoiceReadsBackFromItsText() {
    String kernel = "smooth: {order: [[1, 2]]}";
    String metric = "error: {integrand: {wave: {level: 1, terms: [2, 3]}}}";
    assertEquals(kernel, Toys.catalogue(1).choice(Kind.KERNEL, kernel).text());
    assertEquals(metric, Toys.catalogue(1).choice(Kind.METRIC, metric).text());
  }

  @Test
  void refusesATrialThatCannotFit() {
    Plan plan =
        plan(
            "sizes: [4, 20000, 40000]\nkernels: smooth\nmethods: {sampler: fours, estimator: equal}");
    assertEquals(3.2e9, plan.bytes(), 0.1e9);
    plan.requireHeap(4_000_000_000L);
    String message =
        assertThrows(BadInput.class, () -> plan.requireHeap(3_000_000_000L)).getMessage();
    assertTrue(message.startsWith("fours + equal on smooth at N = 20000 needs about 3.2"), message);
  }
}
