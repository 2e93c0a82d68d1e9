package org.quadbench.engine;

import com.google.common.collect.Range;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.quadbench.numerics.Decimal;
import org.quadbench.plan.Plan;
import org.quadbench.plan.Series;
import org.quadbench.results.Block;
import org.quadbench.results.Folder;
import org.quadbench.results.Parallel;
import org.quadbench.results.Selection;
import org.quadbench.results.StoredSuite;
import org.quadbench.results.Tables;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.PrintedRule;
import org.quadbench.trial.Trial;

/**
 * Prints the rules behind stored trials, as a file of nodes. The store has only their values, so
 * they are drawn again, and each must give the value that is stored.
 */
public final class NodeExporter {
  /** Bounds the text that waits to be written. */
  private static final int COORDINATES_AT_A_TIME = 1 << 20;

  /** Two values that are each within 1e-6 of the exact one. */
  private static final double AGREEMENT = 2e-6;

  private final Archivist archivist;

  private record Rows(String text, boolean altered) {}

  @Inject
  NodeExporter(Archivist archivist) {
    this.archivist = archivist;
  }

  /** Writes the selected rules, and returns what the user has to be told. */
  public List<String> export(Path path, List<String> filters, Writer out) throws IOException {
    try (Folder folder = Folder.open(path)) {
      StoredSuite suite = folder.suite();
      Selection selection = new Selection(suite, filters);
      Plan plan = archivist.replan(folder, suite);
      Workload workload = new Workload(plan);
      Map<Map.Entry<String, Integer>, Selection.Part> rules = new LinkedHashMap<>();
      Map<Integer, String> names = new LinkedHashMap<>();
      for (Selection.Part part : selection.parts()) {
        if (!workload.has(part.cell().key())) {
          throw new BadInput(
              "the nodes of "
                  + part.series().text()
                  + " need the plugins as they were at the run, and they have changed.\n"
                  + Archivist.advice(folder, suite));
        }
        String name = names.computeIfAbsent(part.position(), p -> selection.ruleOf(part.series()));
        rules.putIfAbsent(Map.entry(name, part.cell().n()), part);
      }
      Printer printer = new Printer(workload, plan, dimension(rules.values(), workload), out);
      long lacking = 0;
      for (var rule : rules.entrySet()) {
        Selection.Part settled =
            rule.getValue().within(folder.store().settled(rule.getValue().cell()));
        lacking += rule.getValue().size() - settled.size();
        for (Range<Integer> range : settled.repetitions().asRanges()) {
          folder
              .store()
              .read(
                  settled.cell(),
                  range.lowerEndpoint(),
                  range.upperEndpoint(),
                  block -> printer.print(rule.getKey().getKey(), block));
        }
      }
      out.flush();
      return notes(lacking, printer.altered);
    }
  }

  private static int dimension(Iterable<Selection.Part> parts, Workload workload) {
    List<Integer> dimensions = new ArrayList<>();
    parts.forEach(
        part ->
            dimensions.add(
                workload.series(part.cell().key()).kernel().plugin().measure().dimension()));
    List<Integer> distinct = dimensions.stream().distinct().sorted().toList();
    if (distinct.size() > 1) {
      throw new BadInput(
          "a file of nodes has one dimension, and these series have "
              + distinct
              + ". Choose some with --filter, as in --filter dimension="
              + distinct.get(0));
    }
    return distinct.get(0);
  }

  private static List<String> notes(long lacking, long altered) {
    List<String> notes = new ArrayList<>();
    if (lacking > 0) {
      notes.add(lacking + " rules are left out, since their trials failed or are not stored.");
    }
    if (altered > 0) {
      notes.add(
          altered
              + " rules have weights that doubles cannot hold, so 'given' scores them worse than"
              + " their estimator does. 'quadbench rule' says by how much.");
    }
    return notes;
  }

  private static final class Printer {
    private final Workload workload;
    private final int dimension;
    private final int threads;
    private final Writer out;
    private long altered;

    Printer(Workload workload, Plan plan, int dimension, Writer out) throws IOException {
      this.workload = workload;
      this.dimension = dimension;
      this.out = out;
      Runtime runtime = Runtime.getRuntime();
      double fitting = (double) runtime.maxMemory() / 2 / plan.bytes();
      threads = (int) Math.max(1, Math.min(runtime.availableProcessors(), fitting));
      StringBuilder header = new StringBuilder("set,n,repetition,");
      IntStream.rangeClosed(1, dimension).forEach(j -> header.append('x').append(j).append(','));
      out.append(header + "weight\r\n");
    }

    void print(String name, Block stored) {
      int step = Math.max(threads, COORDINATES_AT_A_TIME / stored.cell().n() / dimension);
      for (int from = stored.first(); from < stored.end(); from += step) {
        List<Integer> some =
            IntStream.range(from, Math.min(stored.end(), from + step)).boxed().toList();
        for (Rows rows : Parallel.map(some, threads, r -> rows(name, stored, r))) {
          altered += rows.altered() ? 1 : 0;
          try {
            out.append(rows.text());
          } catch (IOException e) {
            throw new UncheckedIOException("cannot write the nodes: " + e.getMessage(), e);
          }
        }
      }
    }

    private Rows rows(String name, Block stored, int repetition) {
      int n = stored.cell().n();
      Series series = workload.series(stored.cell().key());
      Nodes nodes = workload.draws(stored.cell().key()).nodes(n, repetition);
      Trial trial = new Trial(nodes, 0);
      if (!series.metric().plugin().timed()
          && differs(series.evaluate(trial), stored, repetition)) {
        throw new BadInput(
            name
                + " no longer gives the stored value at N = "
                + n
                + ", repetition "
                + repetition
                + ", so its nodes are not those of the run. A sampler has to take all its"
                + " randomness from rng.");
      }
      PrintedRule rule =
          trial.rule(series.kernel().plugin(), series.estimator().plugin(), series.target());
      String lead = Tables.quoted(name) + "," + n + "," + repetition + ",";
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < n; i++) {
        text.append(lead);
        for (double x : nodes.point(i)) {
          text.append(Decimal.of(x)).append(',');
        }
        text.append(Decimal.of(rule.weights()[i])).append("\r\n");
      }
      return new Rows(text.toString(), !rule.note().isEmpty());
    }

    private static boolean differs(Outcome again, Block stored, int repetition) {
      double value = stored.value(repetition);
      return stored.status(repetition) == Status.OK
          && !(Math.abs(again.value() - value) <= AGREEMENT * Math.abs(value));
    }
  }
}
