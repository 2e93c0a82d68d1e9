package org.quadbench.engine;

import com.google.common.collect.Iterables;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quadbench.numerics.Decimal;
import org.quadbench.plan.Series;
import org.quadbench.results.Cell;
import org.quadbench.results.Csv;
import org.quadbench.results.Folder;
import org.quadbench.results.Parallel;
import org.quadbench.results.Selection;
import org.quadbench.results.Store;
import org.quadbench.results.StoredSuite;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Observation;
import org.quadbench.trial.PrintedRule;
import org.quadbench.trial.Trials;

/**
 * Prints the rules behind stored trials, as a file of nodes. The store has only their values, so
 * they are drawn again, and each must give the value that is stored.
 */
public record NodeExporter(Archivist archivist) {
  /** Bounds the text that waits to be written. */
  private static final int COORDINATES_AT_A_TIME = 1 << 20;

  /** The rules of one name at one size. Series that differ in their metric alone share them. */
  private record Rules(String name, int n) {}

  /** The lines of one rule, and whether its weights suffered from becoming doubles. */
  private record Rows(String text, boolean altered) {}

  @Inject
  public NodeExporter {}

  /** Writes the selected rules, and returns what the user has to be told. */
  public List<String> export(Path path, List<String> filters, Writer out) throws IOException {
    try (Folder folder = Folder.open(path)) {
      StoredSuite suite = folder.suite();
      Selection selection = new Selection(suite, filters);
      Map<Rules, Selection.Part> parts = new LinkedHashMap<>();
      Map<Integer, String> names = new TreeMap<>();
      for (Selection.Part part : selection.parts()) {
        String name = names.computeIfAbsent(part.position(), p -> selection.ruleOf(part.series()));
        parts.putIfAbsent(new Rules(name, part.cell().n()), part);
      }
      List<Cell> cells = parts.values().stream().map(Selection.Part::cell).toList();
      Workload workload = archivist.replan(folder, suite, cells);
      int dimension = dimension(cells, workload);
      double fitting = (double) Runtime.getRuntime().maxMemory() / 2 / workload.plan().bytes();
      int threads =
          (int) Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), fitting));
      String axes =
          IntStream.rangeClosed(1, dimension)
              .mapToObj(j -> "x" + j)
              .collect(Collectors.joining(","));
      out.append("set,n,repetition," + axes + ",weight\r\n");
      long lacking = 0;
      long altered = 0;
      for (Map.Entry<Rules, Selection.Part> entry : parts.entrySet()) {
        Selection.Part part = entry.getValue();
        Cell cell = part.cell();
        lacking += Store.count(part.repetitions());
        Iterable<Observation> settled =
            Iterables.filter(folder.store().trials(cell, part.repetitions()), t -> !t.failed());
        int step = Math.max(threads, COORDINATES_AT_A_TIME / cell.n() / dimension);
        for (List<Observation> some : Iterables.partition(settled, step)) {
          for (Rows rows :
              Parallel.map(some, threads, t -> rows(entry.getKey().name(), workload, cell, t))) {
            out.append(rows.text());
            lacking--;
            altered += rows.altered() ? 1 : 0;
          }
        }
      }
      out.flush();
      return notes(lacking, altered);
    }
  }

  private static int dimension(List<Cell> cells, Workload workload) {
    List<Integer> dimensions =
        cells.stream()
            .map(cell -> workload.series(cell.key()).kernel().plugin().measure().dimension())
            .distinct()
            .sorted()
            .toList();
    if (dimensions.size() > 1) {
      throw BadInput.of(
          "a file of nodes has one dimension, and these series have %s. Choose some with"
              + " --filter, as in --filter dimension=%d",
          dimensions, dimensions.get(0));
    }
    return dimensions.get(0);
  }

  private static Rows rows(String name, Workload workload, Cell cell, Observation stored) {
    Series series = workload.series(cell.key());
    Nodes nodes = workload.draws(cell.key()).nodes(cell.n(), stored.repetition());
    Trials trials = new Trials(nodes, 0);
    if (stored.status() == Status.OK
        && !series.metric().plugin().timed()
        && !agree(series.evaluate(trials).value(), stored.value())) {
      throw BadInput.of(
          "%s no longer gives the stored value at N = %d, repetition %d, so its nodes are not"
              + " those of the run. A sampler has to take all its randomness from rng.",
          name, cell.n(), stored.repetition());
    }
    PrintedRule rule = series.rule(trials);
    String lead = Csv.quoted(name) + "," + cell.n() + "," + stored.repetition() + ",";
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < cell.n(); i++) {
      text.append(lead);
      for (double x : nodes.point(i)) {
        text.append(Decimal.of(x)).append(',');
      }
      text.append(Decimal.of(rule.weights()[i])).append("\r\n");
    }
    return new Rows(text.toString(), !rule.note().isEmpty());
  }

  /** Whether both values can be within the promised accuracy of the exact one. */
  private static boolean agree(double again, double stored) {
    return Math.abs(again - stored) <= 2 * Observation.ACCURACY * Math.abs(stored);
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
}
