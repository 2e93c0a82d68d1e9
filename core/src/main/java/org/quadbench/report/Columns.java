package org.quadbench.report;

import java.util.Arrays;
import java.util.List;

/** Lines up a table for a terminal. */
public final class Columns {
  /** A longer cell pushes its own row out of line, rather than widening every row. */
  private static final int WIDEST = 60;

  private Columns() {}

  /** A line for each row, with two spaces between columns. All rows have the same length. */
  public static String align(List<List<String>> rows) {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], Math.min(WIDEST, row.get(i).length())));
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i))
            .append(" ".repeat(2 + Math.max(0, widths[i] - row.get(i).length())));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
