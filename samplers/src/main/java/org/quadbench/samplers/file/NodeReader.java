package org.quadbench.samplers.file;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

/** Reads node sets as numerical programs and spreadsheets save them. */
final class NodeReader {
  static final int MOST_LINES = 2_000_000;
  private static final int MOST_MISTAKES = 10;

  /** A lone "" is not among these: it is how pandas writes NaN in a single column. */
  private static final Pattern EMPTY_ROW = Pattern.compile("(?!\"\"$)[\\h,;|\"]*+");

  private final Map<String, List<double[]>> points = new LinkedHashMap<>();
  private final Map<String, DoubleStream.Builder> weights = new LinkedHashMap<>();
  private final Cells numbers = new Cells();
  private final Columns columns;
  private final Measure measure;

  private NodeReader(Columns columns, Measure measure) {
    this.columns = columns;
    this.measure = measure;
  }

  /** The sets, in the order in which each first appears. */
  static List<Nodes> read(InputFile file, Measure measure) {
    Table table = Table.of(lines(file), measure.dimension());
    NodeReader reader = new NodeReader(Columns.of(table, measure.dimension()), measure);
    List<String> mistakes = new ArrayList<>();
    for (int i = 0; i < table.rows().size() && mistakes.size() < MOST_MISTAKES; i++) {
      Line row = table.rows().get(i);
      try {
        reader.add(table.cells(row), row);
      } catch (BadInput mistake) {
        mistakes.add(mistake.getMessage());
      }
    }
    if (!mistakes.isEmpty()) {
      throw new BadInput(String.join("\n", mistakes));
    }
    return reader.points.keySet().stream().map(reader::set).toList();
  }

  private static List<Line> lines(InputFile file) {
    List<Line> lines = new ArrayList<>();
    try (BufferedReader in =
        file.content().asCharSource(StandardCharsets.UTF_8).openBufferedStream()) {
      int number = 0;
      for (String text = in.readLine(); text != null; text = in.readLine()) {
        Line line = new Line(file.path(), ++number, text.replace("\ufeff", ""));
        if (number > MOST_LINES) {
          throw line.mistake("a node file has at most " + MOST_LINES + " lines");
        }
        if (text.indexOf(0) >= 0) {
          throw line.mistake("this is not UTF-8 text; save the nodes as CSV");
        }
        if (!EMPTY_ROW.matcher(line.text()).matches()) {
          lines.add(line);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (lines.stream().allMatch(Line::isComment)) {
      throw new BadInput(file.path() + ": there is no row of numbers");
    }
    return lines;
  }

  private void add(List<String> cells, Line row) {
    if (!columns.fit(cells.size())) {
      throw row.mistake(
          "'"
              + Cells.shortened(row.text().strip())
              + "' fills "
              + cells.size()
              + " of the columns, and the table has "
              + columns.width());
    }
    double[] x = new double[measure.dimension()];
    for (int axis = 0; axis < x.length; axis++) {
      String cell = cells.get(columns.coordinates().get(axis));
      x[axis] = numbers.number(cell, row);
      Marginal range = measure.axes().get(axis);
      if (x[axis] < range.lower() || x[axis] > range.upper()) {
        throw row.mistake(
            String.format(
                Locale.ROOT,
                "x%d = %s is outside the kernel's domain [%s, %s]",
                axis + 1,
                cell,
                Decimal.of(range.lower()),
                Decimal.of(range.upper())));
      }
    }
    String label = columns.set() < 0 ? "" : cells.get(columns.set());
    if (columns.set() >= 0 && label.isEmpty()) {
      throw row.mistake("the label of the set is missing");
    }
    if (columns.weight() >= 0) {
      double weight = numbers.number(cells.get(columns.weight()), row);
      weights.computeIfAbsent(label, key -> DoubleStream.builder()).add(weight);
    }
    List<double[]> set = points.computeIfAbsent(label, key -> new ArrayList<>());
    set.add(x);
    if (set.size() == Limits.SIZE + 1) {
      throw row.mistake("a set has at most " + Limits.SIZE + " nodes");
    }
  }

  private Nodes set(String label) {
    Nodes nodes = Nodes.of(Objects.requireNonNull(points.get(label)).toArray(double[][]::new));
    DoubleStream.Builder given = weights.get(label);
    return given == null ? nodes : nodes.withWeights(given.build().toArray());
  }
}
