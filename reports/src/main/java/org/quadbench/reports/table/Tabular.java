package org.quadbench.reports.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quadbench.reports.drawing.Text;

/**
 * A table, for any format.
 *
 * @param note what goes below it, or nothing
 */
public record Tabular(List<Column> columns, List<Block> blocks, Text note) {
  private static final double LEAST_WIDTH = 40;

  /** Numbers are set flush right, and never wrapped. */
  public record Column(Text heading, boolean numeric) {}

  /** Rows under a heading, which may be empty. */
  public record Block(Text heading, List<List<Text>> rows) {}

  /**
   * Columns from their headings, which are {@linkplain Text#formula our own}. One that starts with
   * # heads numbers.
   */
  static List<Column> columns(String... headings) {
    return Stream.of(headings)
        .map(heading -> new Column(Text.formula(heading.replace("#", "")), heading.startsWith("#")))
        .toList();
  }

  /** A table of one block, with a row for each of some things. */
  public static <T> Tabular of(Collection<T> things, Function<T, List<?>> row, String... headings) {
    List<List<Text>> rows = things.stream().map(row).map(Tabular::row).toList();
    return new Tabular(
        columns(headings),
        rows.isEmpty() ? List.of() : List.of(new Block(Text.EMPTY, rows)),
        Text.EMPTY);
  }

  /** Cells from texts, strings and whole numbers. */
  static List<Text> row(List<?> cells) {
    return cells.stream().map(Text::of).toList();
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
}
