package org.quadbench.data;

import static org.quadbench.input.InputRow.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.quadbench.input.ColumnRole;
import org.quadbench.input.InputTable;
import org.quadbench.spi.Limits;

/**
 * The columns of a table that are coordinates.
 *
 * @param positions from 0, in the order of the axes
 * @param notes what was left out unasked
 */
record DataColumns(List<Integer> positions, List<String> notes) {
  /** So many numbers or words show what a column holds. */
  private static final int ENOUGH_CELLS = 1000;

  /** A number with marks between its thousands is refused, and not left out as text. */
  private static final Pattern GROUPED =
      Pattern.compile("[-+]?\\d{1,3}(?:[,.'’\\h]\\d{3})++(?:[.,]\\d++)?");

  private static final Pattern DATE = Pattern.compile("(?i)date|datetime|timestamp");

  /** The columns that the user chose, by name or by number from 1. */
  static DataColumns chosen(InputTable table, List<String> choices) {
    List<Integer> positions = new ArrayList<>();
    for (String choice : choices) {
      int position = find(table, choice);
      if (positions.contains(position)) {
        throw table.mistake("columns names %s twice", name(table, position));
      }
      positions.add(position);
    }
    return checked(table, positions, List.of());
  }

  /** Every column of numbers, but for row numbers and dates. */
  static DataColumns numeric(InputTable table) {
    boolean[] numeric = findNumbers(table);
    if (table.names().isEmpty() && table.width() > 1 && table.countsRows()) {
      throw table.mistake(
          "the first column may be row numbers or a coordinate; say which columns to use, as in"
              + " columns: [2, 3]");
    }
    List<Integer> positions = new ArrayList<>();
    List<String> text = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    for (int column = 0; column < table.width(); column++) {
      if (!numeric[column]) {
        text.add(name(table, column));
      } else if (holdsLabels(table, column)) {
        labels.add(name(table, column));
      } else {
        positions.add(column);
      }
    }
    List<String> notes = new ArrayList<>();
    if (!text.isEmpty()) {
      notes.add("left out the text or empty " + columns(text));
    }
    if (!labels.isEmpty()) {
      notes.add(
          "left out the row numbers or dates in " + columns(labels) + "; columns can keep them");
    }
    return checked(table, positions, notes);
  }

  private static String columns(List<String> names) {
    return (names.size() > 1 ? "columns " : "column ") + String.join(", ", names);
  }

  /** A spreadsheet may save its dates as numbers. An index that has fractions is a measurement. */
  private static boolean holdsLabels(InputTable table, int column) {
    if (table.names().isEmpty() || table.width() == 1) {
      return false;
    }
    String name = table.names().get(column);
    boolean named = ColumnRole.of(name) == ColumnRole.ROW_LABEL;
    return (column == 0 && name.isEmpty())
        || DATE.matcher(name).matches()
        || (named && table.allRows(row -> !(row.value(column) % 1 > 0)));
  }

  /** The column as messages show it. */
  static String name(InputTable table, int column) {
    return table.names().isEmpty() || table.names().get(column).isEmpty()
        ? Integer.toString(column + 1)
        : quoted(table.names().get(column));
  }

  private static DataColumns checked(
      InputTable table, List<Integer> positions, List<String> notes) {
    if (positions.isEmpty() || positions.size() > Limits.DIMENSION) {
      String advice =
          positions.isEmpty() ? "" : "; each row is one point, and columns can choose some";
      throw table.mistake(
          "a data set has from 1 to %d columns of numbers, and this has %d%s",
          Limits.DIMENSION, positions.size(), advice);
    }
    return new DataColumns(List.copyOf(positions), List.copyOf(notes));
  }

  /** A column holds numbers if it has some, and no more words than numbers. */
  private static boolean[] findNumbers(InputTable table) {
    int[] numbers = new int[table.width()];
    int[] words = new int[table.width()];
    table.allRows(
        row -> {
          boolean more = false;
          for (int column = 0; column < numbers.length; column++) {
            if (numbers[column] + words[column] < ENOUGH_CELLS) {
              more = true;
              if (!Double.isNaN(row.value(column)) || GROUPED.matcher(row.text(column)).matches()) {
                numbers[column]++;
              } else if (row.isWord(column)) {
                words[column]++;
              }
            }
          }
          return more;
        });
    boolean[] numeric = new boolean[numbers.length];
    for (int column = 0; column < numeric.length; column++) {
      numeric[column] =
          numbers[column] > 0 ? numbers[column] >= words[column] : isAllNaN(table, column);
    }
    return numeric;
  }

  /** Such a column is one of missing numbers, and not of text. */
  private static boolean isAllNaN(InputTable table, int column) {
    return table.allRows(row -> row.text(column).matches("(?i)[-+]?(nan|inf)"));
  }

  private static int find(InputTable table, String choice) {
    if (choice.matches("[1-9]\\d{0,5}") && Integer.parseInt(choice) <= table.width()) {
      return Integer.parseInt(choice) - 1;
    }
    int[] found = named(table, choice::equals);
    found = found.length > 0 ? found : named(table, choice::equalsIgnoreCase);
    if (found.length == 1) {
      return found[0];
    }
    String problem = found.length == 0 ? "there is no column" : "there are several columns";
    String names =
        table.names().isEmpty()
            ? "since there is no header"
            : "or one of " + String.join(", ", table.names());
    throw table.mistake(
        "%s %s; give a number from 1 to %d, %s", problem, quoted(choice), table.width(), names);
  }

  private static int[] named(InputTable table, Predicate<String> name) {
    List<String> names = table.names();
    return IntStream.range(0, names.size()).filter(i -> name.test(names.get(i))).toArray();
  }
}
