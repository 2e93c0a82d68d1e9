package org.quadbench.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.quadbench.engine.Bench.SUITE;
import static org.quadbench.engine.Bench.bytes;

import com.google.common.io.ByteSource;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.RFC4180Parser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Rng;
import org.quadbench.plan.Plan;
import org.quadbench.plan.PlanText;
import org.quadbench.report.Report;
import org.quadbench.results.Results;
import org.quadbench.results.Shard;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Nodes;
import org.quadbench.suite.SuiteFile;

class RunnerTest {
  /**
   * Three sizes and two kernels, with ten repetitions of two random methods and one of a fixed one.
   */
  private static final long TRIALS = 3 * 2 * (2 * 10 + 1);

  private final Bench bench = new Bench();
  @TempDir Path root;

  private String reference() throws IOException {
    new Bench().run(SUITE, root.resolve("reference"), 1, Shard.WHOLE);
    return bytes(root.resolve("reference"));
  }

  private long computed(String suite) throws IOException {
    return bench.run(suite, out()).computed().orElseThrow();
  }

  private Path out() {
    return root.resolve("odd ?#% name");
  }

  @Test
  void threadsChangeNothingAndEstimatorsShareDraws() throws IOException {
    assertEquals(TRIALS, bench.run(SUITE, out(), 5, Shard.WHOLE).computed().orElseThrow());
    assertEquals(3 * 2 * 10, bench.draws.get());
    assertEquals(reference(), bytes(out()));
  }

  @Test
  void exportHoldsTheValuesOfTheKeyedDrawsAndSummaryTheirMean() throws Exception {
    computed(SUITE);
    List<String[]> rows =
        new CSVReaderBuilder(new StringReader(Bench.export(out())))
            .withCSVParser(new RFC4180Parser())
            .build()
            .readAll();
    assertEquals(
        "kernel,sampler,estimator,target,metric,label,kernel.dimension,estimator.total,n,repetition,value,status,mean_term",
        String.join(",", rows.get(0)));
    assertEquals(1 + 3 * 2 * (10 + 10 + 1), rows.size());
    String lead = "flat,random,equal,one,moment,'=A γ, \"b\",1,1,2,";
    double sum = 0;
    for (int r = 0; r < 10; r++) {
      Rng rng = Rng.keyed("7\nrandom\n2\n" + r);
      double value = (rng.uniform() + rng.uniform()) / 2;
      assertEquals(
          lead + r + "," + Decimal.of(value) + ",ok," + Decimal.of(value),
          String.join(",", rows.get(7 + r)));
      sum += value;
    }
    List<String> summary = List.of(Files.readString(out().resolve("summary.csv")).split("\r\n"));
    String start = "flat,random,equal,one,moment,\"'=A γ, \"\"b\"\"\",1,1,2,10,0,0,";
    assertTrue(summary.get(7).startsWith(start), summary.get(7));
    assertEquals(
        sum / 10,
        Double.parseDouble(summary.get(7).substring(start.length()).split(",", -1)[0]),
        1e-15);
    assertTrue(
        summary.get(13).startsWith("flat,random,equal,one,moment,minus,1,-0.5,2,10,0,0,-0."));
  }

  @Test
  void aFinishedReorderedOrRelabelledSuiteComputesNothing() throws IOException {
    computed(SUITE);
    bench.draws.set(0);
    assertEquals(0, computed(SUITE));
    assertEquals(0, computed(SUITE.replace("minus", "renamed")));
    assertTrue(bytes(out()).contains("renamed"));
    List<String> lines = new ArrayList<>(SUITE.replace("[1, 2]", "[2, 1]").lines().toList());
    Collections.swap(lines, 6, 8);
    assertEquals(0, computed(String.join("\n", lines)));
    assertEquals(0, bench.draws.get());
    assertEquals(reference(), bytes(out()));
  }

  @Test
  void extendingComputesOnlyWhatIsNew() throws IOException {
    String fewer = SUITE.replace("repetitions: 10", "repetitions: 5");
    computed(fewer.replace("[2, 4, 8]", "[2, 8]").replaceAll(".*minus.*\n", ""));
    String small = bytes(out());
    assertEquals(2 * 2 * 5 + 2 * (2 * 5 + 1), computed(fewer));
    assertEquals(3 * 2 * 2 * 5, computed(SUITE));
    assertEquals(reference(), bytes(out()));
    assertEquals(0, computed(fewer.replace("[2, 4, 8]", "[2, 8]").replaceAll(".*minus.*\n", "")));
    assertEquals(small, bytes(out()));
  }

  @Test
  void staleTrialsAreNeitherReusedNorDestroyed() throws IOException {
    computed(SUITE);
    assertEquals(TRIALS, computed(SUITE.replace("seed: 7", "seed: 8")));
    assertNotEquals(reference(), bytes(out()));
    assertEquals(60, computed(SUITE.replace("-0.5", "-0.25")));
    bench.revision = 2;
    assertEquals(120, computed(SUITE));
    bench.revision = 1;
    assertEquals(0, computed(SUITE));
    assertEquals(reference(), bytes(out()));
  }

  @ParameterizedTest
  @CsvSource({
    "stack, java.lang.StackOverflowError",
    "memory, java.lang.OutOfMemoryError",
    "link, java.lang.NoClassDefFoundError",
    "count, the sampler gave 1 nodes",
    "dimension, a node of dimension 3",
    "domain, outside the domain"
  })
  void aSamplerFailsItsOwnTrialsWhichAreTriedAgain(String fault, String cause) throws IOException {
    bench.meddling =
        nodes -> {
          if (nodes.point(0)[0] < 0.5) {
            return nodes;
          }
          double[][] wrong = new double[nodes.size()][nodes.point(0).length];
          wrong[1][0] = Double.NaN;
          return switch (fault) {
            case "stack" -> throw new StackOverflowError();
            case "memory" -> throw new OutOfMemoryError();
            case "link" -> throw new NoClassDefFoundError();
            case "count" -> Nodes.of(nodes.point(0));
            case "dimension" -> Nodes.of(new double[nodes.size()][3]);
            default -> Nodes.of(wrong);
          };
        };
    Results results = bench.run(SUITE, out());
    assertFalse(results.succeeded());
    assertTrue(results.notes().contains(cause), results.notes());
    long failed = Bench.export(out()).lines().filter(line -> line.endsWith(",,failed,")).count();
    assertEquals(failed, results.report().failures().stream().mapToLong(f -> f.trials()).sum());
    assertTrue(failed > 0 && failed < 120);
    bench.meddling = nodes -> nodes;
    assertEquals(failed, computed(SUITE));
    assertEquals(reference(), bytes(out()));
  }

  @Test
  void hintsThatThrowChangeNoValue() throws IOException {
    bench.hinting =
        () -> {
          throw new UnsupportedOperationException();
        };
    computed(SUITE);
    assertEquals(reference(), bytes(out()));
  }

  @Test
  void checkAndRunAndItsProgressCountTheSameTrials() throws IOException {
    // The new method is the fixed one under another label, and has no trials of its own.
    Plan plan =
        bench.plan(
            SUITE.replace(
                "metrics:", "  - {sampler: middle, estimator: equal, label: twin}\nmetrics:"));
    assertTrue(PlanText.of(plan).contains("8 series, 126 trials"), PlanText.of(plan));
    long[] shown = new long[2];
    Progress progress =
        (done, total, fraction) -> {
          shown[0] = done;
          shown[1] = total;
        };
    Results results =
        bench.quadbench().run(plan, new RunOptions(out(), 2, Shard.WHOLE, true, progress));
    assertEquals(List.of(TRIALS, TRIALS), List.of(shown[0], shown[1]));
    assertTrue(results.notes().contains("Computed 126 trials"), results.notes());
  }

  @Test
  void theEndIsShownOnce() throws IOException {
    List<Double> fractions = new ArrayList<>();
    Progress progress = (done, total, fraction) -> fractions.add(fraction);
    bench.quadbench().run(bench.plan(SUITE), new RunOptions(out(), 3, Shard.WHOLE, true, progress));
    assertEquals(fractions.size() - 1, fractions.indexOf(1.0));
  }

  @Test
  void aRunThatStoppedIsReportedAsPartialAndResumes() throws IOException {
    bench.run(SUITE, out(), 1, new Shard(2, 3));
    Progress stop =
        (done, total, fraction) -> {
          throw new IllegalStateException("stopped");
        };
    assertThrows(
        IllegalStateException.class,
        () ->
            bench
                .quadbench()
                .run(bench.plan(SUITE), new RunOptions(out(), 1, Shard.WHOLE, true, stop)));
    assertFalse(Files.exists(out().resolve("summary.csv")));
    Results partial = bench.quadbench().report(out(), Optional.empty());
    assertTrue(partial.notes().contains("partial"), partial.notes());
    assertTrue(Files.readString(out().resolve("manifest.json")).contains("\"complete\": false"));
    long stored = partial.report().provenance().trialsStored();
    assertEquals(TRIALS / 3.0, (double) stored, 2);
    assertEquals(TRIALS - stored, computed(SUITE));
    assertEquals(reference(), bytes(out()));
  }

  @Test
  void aPlanCountsTheTrialsOfOneFileUnderTwoPathsAsARunDoes() throws IOException {
    ByteSource half = ByteSource.wrap("0.5".getBytes(StandardCharsets.UTF_8));
    String suite =
        "sizes: [2, 4, 8]\nkernels: flat\nmetrics: moment\nmethods: {sampler: {read: {path: [a, b]}}, estimator: equal}";
    List<InputFile> files = List.of(new InputFile("a", half), new InputFile("b", half));
    Plan plan = bench.quadbench().plan(SuiteFile.of("toys", suite, files), OptionalInt.empty());
    assertEquals(6, plan.trials());
    assertEquals(
        OptionalLong.of(6), bench.quadbench().run(plan, RunOptions.into(out())).computed());
  }

  @Test
  void shardsMergeToTheSameBytes() throws IOException {
    List<Path> shards = new ArrayList<>();
    for (int i = 1; i <= 3; i++) {
      shards.add(0, root.resolve("shard" + i));
      bench.run(SUITE, shards.get(0), 2, new Shard(i, 3));
    }
    assertEquals(60, bench.draws.get());
    assertFalse(bench.quadbench().merge(out(), shards, false).partial());
    assertEquals(reference(), bytes(out()));
    assertEquals(0, computed(SUITE));
  }

  @Test
  void aMergeThatBreaksOffKeepsWhatItHasCopied() throws Exception {
    String suite =
        SUITE.replace("[2, 4, 8]", IntStream.rangeClosed(1, 100).boxed().toList().toString());
    List<Path> shard = List.of(bench.run(suite, root.resolve("shard")).folder());
    String expected = bytes(shard.get(0));
    long before = computed(SUITE);
    Bench.sql(
        out(),
        "CREATE TRIGGER full BEFORE INSERT ON blocks WHEN (SELECT count(*) FROM blocks) >= 400 BEGIN SELECT RAISE(ABORT, 'no room'); END");
    Exception full =
        assertThrows(Exception.class, () -> bench.quadbench().merge(out(), shard, false));
    assertTrue(full.getMessage().contains("no room"), full.toString());
    Bench.sql(out(), "DROP TRIGGER full");
    long left = computed(suite);
    assertTrue(left > 0 && left < bench.plan(suite).trials() - before, left + " trials were left");
    assertEquals(expected, bytes(out()));
  }

  @Test
  void mergeNamesMissingUnfinishedAndMismatchedShards() throws Exception {
    Path first = bench.run(SUITE, root.resolve("first"), 1, new Shard(1, 3)).folder();
    Path other = root.resolve("other");
    Supplier<String> refusal =
        () ->
            assertThrows(
                    BadInput.class,
                    () -> bench.quadbench().merge(out(), List.of(first, other), false))
                .getMessage();
    bench.run(SUITE.replace("seed: 7", "seed: 8"), other, 1, new Shard(3, 3));
    assertTrue(refusal.get().contains("other does not match " + first + ": its seed is 8"));
    bench.run(SUITE.replace("-0.5", "2"), other, 1, new Shard(3, 3));
    assertTrue(refusal.get().contains("equal: {total: 2}"));
    bench.run(SUITE.replace("ns: 10", "ns: 9"), other, 1, new Shard(3, 3));
    assertTrue(refusal.get().contains("repetitions differ"));
    bench.run(SUITE, other, 1, new Shard(4, 4));
    assertTrue(refusal.get().contains("shard 4/4, not one of 3"));
    bench.run(SUITE, other, 1, new Shard(3, 3));
    Bench.sql(other, "DELETE FROM blocks WHERE n = 8");
    assertTrue(
        refusal.get().contains("missing shard 2/3\nshard 3/3 in " + other + " is unfinished"));
    assertFalse(Files.exists(out()));
    assertTrue(bench.quadbench().merge(out(), List.of(first, other), true).partial());
  }

  @Test
  void verifyNoticesOtherBitsAndOtherRevisions() throws IOException {
    computed(SUITE);
    assertEquals(
        new Verification(126, 0, List.of(), List.of(), false, 0),
        bench.quadbench().verify(out(), true, 2, Progress.NONE));
    bench.meddling = nodes -> Nodes.of(new double[nodes.size()][nodes.point(0).length]);
    Verification sample = bench.quadbench().verify(out(), false, 2, Progress.NONE);
    assertEquals(3 * 2 * (3 + 3 + 1), sample.compared());
    assertEquals(3 * 2 * (3 + 3), sample.differing());
    bench.revision = 2;
    Verification revised = bench.quadbench().verify(out(), true, 2, Progress.NONE);
    assertEquals(6, revised.compared());
    assertTrue(revised.unchecked().get(0).contains("random"));
    bench.quadbench().report(out(), Optional.empty());
    assertEquals(reference(), bytes(out()));
  }

  @Test
  void aMovedFolderKeepsItsInputsAndAChangedInputIsNotReused() throws IOException {
    Path suite =
        Files.writeString(root.resolve("s.yaml"), SUITE.replace("middle", "{read: {path: x.txt}}"));
    Path input = root.resolve("x.txt");
    for (String x : List.of("0.25", "0.75")) {
      Files.writeString(input, x);
      bench.quadbench().run(bench.quadbench().plan(suite.toString()), RunOptions.into(out()));
      assertTrue(Bench.export(out()).contains(",8,0," + x + ",ok"));
    }
    Files.delete(input);
    Files.delete(suite);
    Path moved = Files.move(out(), root.resolve("moved"));
    assertEquals(
        new Verification(126, 0, List.of(), List.of(), false, 0),
        bench.quadbench().verify(moved, true, 1, Progress.NONE));
  }

  @Test
  void figuresOfNodesAreKeptAndNewOnesAreDrawnOnRequest() throws IOException {
    String figure = "figures: [{name: where, kind: nodes, n: 4}]\n";
    assertEquals(6, bench.run(SUITE + figure, out()).report().nodeSets().size());
    bench.draws.set(0);
    Report kept = bench.quadbench().report(out(), Optional.empty()).report();
    assertEquals(List.of(0.25, 0.25, 0.25, 0.25), kept.nodeSets().get(0).weights());
    assertEquals(
        List.of(Rng.keyed("7\nrandom\n4\n0").uniform()), kept.nodeSets().get(0).points().get(0));
    assertEquals(0, bench.draws.get());
    SuiteFile other = SuiteFile.of("other", figure.replace('4', '8'), List.of());
    Report asked = bench.quadbench().report(out(), Optional.of(other)).report();
    assertEquals(8, asked.nodeSets().get(0).points().size());
  }
}
