package org.quadbench.reports.figure.layout;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement;
import org.quadbench.reports.figure.style.Entry;

/** Entries set in columns, down and then across. */
final class LegendBox {
  private static final double SIZE = 7;
  private static final double LINE = 9.2;
  private static final double KEY = 15;

  /** The length of a key beside a rate alone. */
  private static final double SHORT_KEY = 9;

  private static final double KEY_GAP = 3;
  private static final double COLUMN_GAP = 9;

  private final List<List<Row>> columns;

  private record Row(Entry entry, List<Text> lines, double textWidth) {}

  private LegendBox(List<List<Row>> columns) {
    this.columns = columns;
  }

  /** One column, no wider than given. */
  static LegendBox column(List<Entry> entries, double width) {
    return new LegendBox(entries.isEmpty() ? List.of() : List.of(rows(entries, width)));
  }

  /** As many columns as fit in the width; two with wrapped lines if that is shorter than one. */
  static LegendBox across(List<Entry> entries, double width) {
    LegendBox best = column(entries, width);
    List<Row> whole = rows(entries, width);
    List<LegendBox> others = new ArrayList<>();
    for (int length = 1; length < entries.size(); length++) {
      others.add(new LegendBox(Arrangement.evenly(whole, length)));
    }
    if (entries.size() > 1) {
      others.add(
          new LegendBox(
              Arrangement.evenly(
                  rows(entries, (width - COLUMN_GAP) / 2), (entries.size() + 1) / 2)));
    }
    for (LegendBox other : others) {
      best = other.width() <= width + 1e-6 && other.height() < best.height() ? other : best;
    }
    return best;
  }

  private static List<Row> rows(List<Entry> entries, double width) {
    List<Row> rows = new ArrayList<>();
    for (Entry entry : entries) {
      List<Text> lines = entry.text().wrap(width - KEY - KEY_GAP, SIZE);
      rows.add(new Row(entry, lines, Text.width(lines, SIZE)));
    }
    return rows;
  }

  /** The width before a column's text. */
  private static double indent(List<Row> column) {
    return column.stream()
        .map(Row::entry)
        .filter(Entry::hasKey)
        .mapToDouble(entry -> (entry.name().isEmpty() ? SHORT_KEY : KEY) + KEY_GAP)
        .max()
        .orElse(0);
  }

  private static double textWidth(List<Row> column) {
    return column.stream().mapToDouble(Row::textWidth).max().orElse(0);
  }

  double width() {
    return Math.max(
        0,
        columns.stream()
                .mapToDouble(column -> indent(column) + textWidth(column) + COLUMN_GAP)
                .sum()
            - COLUMN_GAP);
  }

  double height() {
    return LINE
        * columns.stream()
            .mapToInt(column -> column.stream().mapToInt(row -> row.lines.size()).sum())
            .max()
            .orElse(0);
  }

  /** The legend with its top left corner at a point. */
  List<Mark> at(double left, double top) {
    List<Mark> marks = new ArrayList<>();
    double x = left;
    for (List<Row> column : columns) {
      double y = top + LINE / 2;
      for (Row row : column) {
        marks.addAll(row.entry.key(x, y, indent(column) - KEY_GAP));
        for (Text line : row.lines) {
          marks.add(
              new Mark.Label(
                  line,
                  x + indent(column),
                  y + 0.35 * SIZE,
                  SIZE,
                  Mark.Anchor.START,
                  textWidth(column) + 2));
          y += LINE;
        }
      }
      x += indent(column) + textWidth(column) + COLUMN_GAP;
    }
    return marks;
  }
}
