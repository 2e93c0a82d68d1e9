package org.quadbench.reports.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.reports.drawing.Text;

/**
 * A table, for any format.
 *
 * @param note what goes below it, or nothing
 */
public record Tabular(List<Column> columns, List<Block> blocks, Text note) {
  private static final double LEAST_WIDTH = 40;

  /** Numbers are set flush right, and never wrapped. */
  public record Column(Text heading, boolean numeric) {
    public static Column words(String heading) {
      return new Column(Text.of(heading), false);
    }

    public static Column numbers(String heading) {
      return new Column(Text.of(heading), true);
    }
  }

  /** Rows under a heading, which may be empty. */
  public record Block(Text heading, List<List<Text>> rows) {}

  /** A table of one block. */
  public static Tabular of(List<Column> columns, List<List<Text>> rows) {
    return new Tabular(
        columns, rows.isEmpty() ? List.of() : List.of(new Block(Text.EMPTY, rows)), Text.EMPTY);
  }

  public List<Text> headings() {
    return columns.stream().map(Column::heading).toList();
  }

  /** The widths of the columns, of which the widest in words are narrowed until they all fit. */
  public double[] widths(double total, double size, double gap) {
    double[] widths = new double[columns.size()];
    Arrays.setAll(widths, i -> columns.get(i).heading.width(size));
    for (Block block : blocks) {
      block.rows.forEach(
          row -> Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).width(size))));
    }
    double free = total - gap * (widths.length - 1);
    List<Integer> words = new ArrayList<>();
    for (int i = 0; i < widths.length; i++) {
      if (columns.get(i).numeric) {
        free -= widths[i];
      } else {
        words.add(i);
      }
    }
    words.sort(Comparator.comparingDouble(i -> widths[i]));
    for (int k = 0; k < words.size(); k++) {
      int i = words.get(k);
      widths[i] = Math.min(widths[i], Math.max(LEAST_WIDTH, free / (words.size() - k)));
      free -= widths[i];
    }
    return widths;
  }

  /** The number of lines that a row takes in columns of these widths. */
  public static int height(List<Text> cells, double[] widths, double size) {
    return IntStream.range(0, widths.length)
        .map(i -> cells.get(i).wrap(widths[i], size).size())
        .reduce(1, Math::max);
  }
}
