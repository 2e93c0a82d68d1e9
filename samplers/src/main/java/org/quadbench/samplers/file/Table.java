package org.quadbench.samplers.file;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The rows of a file, apart from its titles, comments and header.
 *
 * @param names empty if there is no header
 * @param top the header's line, or else the first row
 */
record Table(Separator separator, List<String> names, Line top, List<Line> rows) {
  private static final Pattern COMMENT_MARKS = Pattern.compile("^\\s*[#%]+ *");
  private static final Pattern INTEGER = Pattern.compile("[-+]?\\d+");
  private static final Pattern COMMA_NUMBER =
      Pattern.compile("\\s*[-+−]?\\d++(,\\d++)?([eE][-+]?\\d++)?\\s*");
  private static final Pattern LONG_FRACTION = Pattern.compile(",\\d\\d");

  /** Finds the table in lines of which at least one is no comment. */
  static Table of(List<Line> lines, int dimension) {
    Table table = of(lines, Separator.of(withoutComments(lines)));
    return table.isOneColumnWithDecimalCommas(dimension) ? of(lines, new Separator(';')) : table;
  }

  private static Table of(List<Line> lines, Separator separator) {
    int width = usualWidth(withoutComments(lines), separator);
    List<String> names = List.of();
    int header = -1;
    int start = lines.size();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      List<String> cells =
          line.isComment() ? inComment(line, separator) : separator.cells(line.text());
      if (Names.areKnown(cells) && (names.isEmpty() || cells.stream().noneMatch(Cells::isNumber))) {
        names = cells;
        header = i;
        start = i + 1;
      } else if (!line.isComment() && isRow(cells, width)) {
        start = Math.min(start, i);
        // "N, 20" may still be a title above a header; a row of real numbers is not.
        if (header >= 0 || isSurelyRow(cells, width)) {
          break;
        }
      }
    }
    // Without known names, the line above the rows is a header if it is as wide as they are.
    if (header < 0 && start > 0 && !lines.get(start - 1).isComment()) {
      List<String> cells = separator.cells(lines.get(start - 1).text());
      boolean named = cells.stream().anyMatch(c -> Names.isWeight(c) || Names.isSet(c));
      if (cells.size() == width || (named && cells.size() == width - 1 && width > 2)) {
        names = cells;
        header = start - 1;
      }
    }
    List<Line> rows = withoutComments(lines.subList(start, lines.size()));
    if (rows.isEmpty()) {
      throw lines.get(lines.size() - 1).mistake("there is no row of numbers");
    }
    return new Table(separator, names, header < 0 ? rows.get(0) : lines.get(header), rows);
  }

  List<String> cells(Line row) {
    return separator.cells(row.text());
  }

  /** The number of cells that most rows have. */
  int width() {
    return usualWidth(rows, separator);
  }

  /** Whether the first column is 0, 1, 2, … or 1, 2, 3, …. */
  boolean startsWithRowNumbers() {
    int first = firstCell(rows.get(0)).equals("0") ? 0 : 1;
    return IntStream.range(0, rows.size())
        .allMatch(i -> firstCell(rows.get(i)).equals(Integer.toString(first + i)));
  }

  /** Whether a row below the first has a cell like 1, which pandas would have written as 1.0. */
  boolean hasIntegersBelowFirstRow() {
    return rows.stream().skip(1).flatMap(row -> cells(row).stream()).anyMatch(Table::isInteger);
  }

  /** A single column of 0,25 has no semicolon that would show the comma to be a decimal mark. */
  private boolean isOneColumnWithDecimalCommas(int dimension) {
    if (!separator.isComma()
        || names.size() > 1
        || !rows.stream().allMatch(row -> COMMA_NUMBER.matcher(row.text()).matches())) {
      return false;
    }
    boolean doubtful =
        dimension == 1
            ? rows.size() > 1 && startsWithRowNumbers()
            : rows.stream().anyMatch(row -> LONG_FRACTION.matcher(row.text()).find());
    if (names.isEmpty() && doubtful) {
      throw top.mistake(
          "'"
              + top.text().strip()
              + "' may be two whole numbers or one with a decimal comma; add a header that names"
              + " the columns");
    }
    return dimension == 1 || !names.isEmpty();
  }

  private String firstCell(Line row) {
    return cells(row).stream().findFirst().orElse("");
  }

  /** NumPy writes the header as it was typed, so its separator need not be that of the rows. */
  private static List<String> inComment(Line line, Separator separator) {
    String text = COMMENT_MARKS.matcher(line.text()).replaceFirst("");
    List<String> cells = separator.cells(text);
    return Names.areKnown(cells) ? cells : List.of(text.split("[,;\\s]+", -1));
  }

  private static boolean isRow(List<String> cells, int width) {
    long filled = cells.stream().filter(cell -> !cell.isEmpty()).count();
    long numbers = cells.stream().filter(Cells::isMeantAsNumber).count();
    return numbers == filled
        || (2 * numbers >= filled && (cells.size() == width || hasFraction(cells)));
  }

  private static boolean isSurelyRow(List<String> cells, int width) {
    return cells.size() == width
        && (cells.stream().allMatch(Cells::isNumber) || hasFraction(cells));
  }

  private static boolean hasFraction(List<String> cells) {
    return cells.stream().anyMatch(cell -> Cells.isNumber(cell) && !isInteger(cell));
  }

  private static boolean isInteger(String cell) {
    return INTEGER.matcher(cell).matches();
  }

  private static int usualWidth(List<Line> rows, Separator separator) {
    int[] widths =
        Separator.typical(rows).stream()
            .mapToInt(row -> separator.cells(row.text()).size())
            .sorted()
            .toArray();
    return widths[widths.length / 2];
  }

  private static List<Line> withoutComments(List<Line> lines) {
    return lines.stream().filter(line -> !line.isComment()).toList();
  }
}
