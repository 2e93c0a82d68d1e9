package org.quadbench.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells titles, the header and the rows apart among the first lines of a text file. */
final class TableHead {
  /** A line that is not empty, with its number from 1. */
  record Line(int number, String text, boolean comment) {}

  private static final int TYPICAL_ROWS = 20;
  private static final Pattern COMMENT_MARKS = Pattern.compile("^\\s*[#%]+ *");
  private static final Pattern ONE_WORD = Pattern.compile("\\S*");

  /** As in np.float64(0.25), x=1 or tensor(0.25), but not in x1, PM2.5 or Run 3. */
  private static final Pattern WRAPPED_NUMBER =
      Pattern.compile(
          "(?<![\\p{L}\\d_.,])(\\d*+[.,]\\d++(?![.,]\\d)|\\d++[eE][-+]?\\d)"
              + "|[(\\[=][-+]?\\d++([)\\]]|$)");

  private final List<Line> lines;
  private final Separator separator;
  private final List<List<String>> typical;
  private final int usualWidth;
  private List<String> names = List.of();
  private int header = -1;
  private int start;

  /** At least one of the lines is no comment. */
  TableHead(List<Line> lines, Separator separator) {
    this.lines = lines;
    this.separator = separator;
    typical = typical(lines).stream().map(separator::cells).toList();
    usualWidth = typical.stream().map(List::size).sorted().toList().get(typical.size() / 2);
    findKnownHeaderAndFirstRow();
    if (header < 0 && start > 0 && start < lines.size()) {
      findHeaderOfOwnNames();
    }
  }

  /** The start of the second half of the lines is past any title, and enough to go by. */
  static List<String> typical(List<Line> lines) {
    List<String> rows = lines.stream().filter(line -> !line.comment).map(Line::text).toList();
    return rows.subList(rows.size() / 2, Math.min(rows.size(), rows.size() / 2 + TYPICAL_ROWS));
  }

  Separator separator() {
    return separator;
  }

  /** Empty if there is no header. */
  List<String> names() {
    return names;
  }

  int width() {
    return names.isEmpty() ? usualWidth : names.size();
  }

  /** The header, or else the first row. */
  Line top() {
    return lines.get(header < 0 ? start : header);
  }

  /** The first rows of the table. */
  List<Line> rows() {
    return lines.subList(start, lines.size()).stream().filter(line -> !line.comment).toList();
  }

  /** Whether the first column holds labels, which may start as comments do. */
  boolean startsWithLabels() {
    ColumnRole first = names.isEmpty() ? ColumnRole.OWN : ColumnRole.of(names.get(0));
    return first == ColumnRole.SET || first.isIgnored() || !isNumeric(0);
  }

  /** NumPy writes a header as it was typed, so its separator need not be that of the rows. */
  List<String> namesIn(String comment) {
    String text = COMMENT_MARKS.matcher(comment).replaceFirst("");
    List<String> cells = separator.cells(text);
    return cells.size() > 1 ? cells : List.of(text.strip().split("[,;\\s]+", -1));
  }

  private void findKnownHeaderAndFirstRow() {
    start = lines.size();
    for (int i = 0; i < lines.size(); i++) {
      List<String> cells = cells(i);
      if (areKnown(cells) || isHeaderOfPandas(i)) {
        head(i, cells);
      } else if (!lines.get(i).comment && isRow(cells)) {
        start = Math.min(start, i);
        // "N, 20" may still be a title above a header; a row of real numbers is not.
        if (header >= 0 || isSurelyRow(cells)) {
          return;
        }
      }
    }
  }

  /** Alone, 0 and 0,1 are as likely a node, and so is 0,1,2 above other whole numbers. */
  private boolean isHeaderOfPandas(int i) {
    List<String> cells = cells(i);
    if (header >= 0 || start < i || !areNumbered(cells) || isOwnNames(i - 1)) {
      return false;
    }
    return !cells.stream().allMatch(CellNumbers::isWhole)
        || (cells.size() > 2 && typical.stream().anyMatch(TableHead::hasFraction));
  }

  /** Names of the user's own stand right above the rows, one for each column. */
  private void findHeaderOfOwnNames() {
    int above = start - 1;
    while (above >= 0 && lines.get(above).comment) {
      above--;
    }
    if (isOwnNames(above)) {
      // A second such line holds units, or is a row without numbers: either way it is reported.
      while (usualWidth > 1
          && isOwnNames(above - 1)
          && lines.get(above - 1).number + 1 == lines.get(above).number) {
        above--;
      }
      List<String> cells = cells(above);
      if (2 * cells.stream().filter(WRAPPED_NUMBER.asPredicate()).count() > cells.size()) {
        start = above;
      } else {
        head(above, cells);
      }
    } else if (lines.get(start - 1).comment ? isNamesInComment(start - 1) : lacksFirstName(above)) {
      head(start - 1, cells(start - 1));
    }
  }

  private boolean isOwnNames(int i) {
    if (i < 0 || lines.get(i).comment) {
      return false;
    }
    int size = cells(i).size();
    return size == usualWidth
        || (size > usualWidth && size <= separator.allCells(typical(lines).get(0)).size());
  }

  /** Two words over two columns may be a remark, unless one is "weight" or a mark parts them. */
  private boolean isNamesInComment(int i) {
    List<String> cells = cells(i);
    return cells.size() == usualWidth
        && usualWidth > 1
        && cells.stream().allMatch(ONE_WORD.asMatchPredicate())
        && cells.stream().noneMatch(CellNumbers::isMeantAsNumber)
        && (hasWeightOrSet(cells)
            || (separator.mark() != ' ' && lines.get(i).text.indexOf(separator.mark()) >= 0));
  }

  /** R's write.table quotes its names, and has none over its row names. */
  private boolean lacksFirstName(int i) {
    List<String> cells = cells(i);
    return cells.size() == usualWidth - 1
        && usualWidth > 2
        && (lines.get(i).text.startsWith("\"") || hasWeightOrSet(cells));
  }

  private void head(int i, List<String> cells) {
    names = new ArrayList<>(cells);
    header = i;
    start = i + 1;
    if (cells.size() == usualWidth - 1 && startsWithRowNames()) {
      names.add(0, "");
    }
  }

  private boolean startsWithRowNames() {
    List<String> labels = rows().stream().map(row -> separator.allCells(row.text).get(0)).toList();
    boolean quoted = rows().stream().allMatch(row -> row.text.startsWith("\""));
    return (quoted && !hasFraction(labels)) || countsFrom(0, labels) || countsFrom(1, labels);
  }

  private List<String> cells(int i) {
    Line line = lines.get(i);
    return line.comment ? namesIn(line.text) : separator.cells(line.text);
  }

  private boolean isRow(List<String> cells) {
    long filled = cells.stream().filter(cell -> !cell.isEmpty()).count();
    long numbers = cells.stream().filter(CellNumbers::isMeantAsNumber).count();
    return numbers == filled
        || (2 * numbers >= filled && (cells.size() == usualWidth || hasFraction(cells)))
        || (2 * cells.size() > usualWidth
            && usualWidth > 2
            && IntStream.range(0, cells.size())
                .anyMatch(column -> CellNumbers.isNumber(cells.get(column)) && isNumeric(column)));
  }

  private boolean isSurelyRow(List<String> cells) {
    return cells.size() == usualWidth
        && (cells.stream().allMatch(CellNumbers::isNumber) || hasFraction(cells));
  }

  private boolean isNumeric(int column) {
    return typical.stream()
        .allMatch(row -> column < row.size() && CellNumbers.isMeantAsNumber(row.get(column)));
  }

  /** Whether the cells are surely a header: axes, and else only names that mean something. */
  private static boolean areKnown(List<String> cells) {
    List<ColumnRole> roles = cells.stream().map(ColumnRole::of).toList();
    return roles.contains(ColumnRole.AXIS) && !roles.contains(ColumnRole.OWN);
  }

  /** Whether the cells are pandas' 0, 1, …, with or without names that mean something. */
  static boolean areNumbered(List<String> cells) {
    List<String> rest =
        cells.stream().filter(cell -> ColumnRole.of(cell).mayBeCoordinate()).toList();
    return !rest.isEmpty() && countsFrom(0, rest);
  }

  private static boolean countsFrom(int first, List<String> cells) {
    return IntStream.range(0, cells.size())
        .allMatch(i -> cells.get(i).equals(Integer.toString(first + i)));
  }

  private static boolean hasWeightOrSet(List<String> cells) {
    return cells.stream().map(ColumnRole::of).anyMatch(ColumnRole::isWeightOrSet);
  }

  static boolean hasFraction(List<String> cells) {
    return cells.stream()
        .anyMatch(cell -> CellNumbers.isNumber(cell) && !CellNumbers.isWhole(cell));
  }
}
