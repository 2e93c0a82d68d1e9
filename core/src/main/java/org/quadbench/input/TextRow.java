package org.quadbench.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.quadbench.spi.BadInput;

/** The current line as a row. The cells of a plain line are read where they lie. */
final class TextRow extends InputRow {
  private static final Pattern TOTAL =
      Pattern.compile("(?i)\"?(?:(?:grand )?totals?|sums?|mean|average):?\"?[,;|\\s]");

  private final String path;
  private final TextLines lines;
  private final Separator separator;
  private final DecimalMarks marks;
  private final CellNumbers numbers = new CellNumbers();
  private final int width;
  private final int firstRow;
  private final byte[] header;
  private final int[] bounds;
  private List<String> parsed = List.of();
  private int cells;
  private Gap gap = Gap.NONE;
  private int gapLine;

  TextRow(String path, TextLines lines, TableHead head, DecimalMarks marks, int firstRow) {
    this.path = path;
    this.lines = lines;
    this.marks = marks;
    this.firstRow = firstRow;
    separator = head.separator();
    width = head.width();
    bounds = new int[2 * width];
    boolean named = !head.names().stream().allMatch(CellNumbers::isNumber);
    header = named ? head.top().text().getBytes(UTF_8) : new byte[0];
  }

  boolean isHeaderAgain() {
    return lines.end() - lines.start() == header.length
        && Arrays.equals(lines.bytes(), lines.start(), lines.end(), header, 0, header.length);
  }

  /** Whether the line starts as a spreadsheet's row of totals does. */
  boolean startsAsTotal() {
    int first = lines.bytes()[lines.start()];
    return (first == '"' || "tsgma".indexOf(first | 0x20) >= 0)
        && TOTAL.matcher(lines.text()).lookingAt();
  }

  /** Takes note of a line that is no row. */
  void pass(Gap kind) {
    if (lines.number() > firstRow && kind.compareTo(gap) > 0) {
      gap = kind;
      gapLine = lines.number();
    }
  }

  /** Tests the current line as a row. */
  boolean visit(Predicate<InputRow> test) {
    if (lines.isPlain()) {
      cells = separator.split(lines.bytes(), lines.start(), lines.end(), bounds);
    } else {
      parsed = separator.cells(lines.text());
      cells = parsed.size();
    }
    boolean passed = test.test(this);
    gap = Gap.NONE;
    return passed;
  }

  @Override
  void check() {
    if (cells > width) {
      throw mistake(ragged());
    }
  }

  @Override
  public double value(int column) {
    if (column >= cells) {
      return Double.NaN;
    }
    double value =
        lines.isPlain()
            ? numbers.read(lines.bytes(), bounds[2 * column], bounds[2 * column + 1])
            : numbers.read(parsed.get(column));
    if (!Double.isFinite(value)) {
      return Double.NaN;
    }
    marks.see(numbers, this, column);
    return value;
  }

  @Override
  public String text(int column) {
    if (column >= cells) {
      return "";
    }
    int start = bounds[2 * column];
    return lines.isPlain()
        ? new String(lines.bytes(), start, bounds[2 * column + 1] - start, UTF_8)
        : parsed.get(column);
  }

  @Override
  public String whyNoNumber(int column) {
    List<String> all = separator.allCells(lines.text());
    boolean mayBeNoRow = all.size() < width || all.stream().noneMatch(CellNumbers::isNumber);
    return (column < all.size() ? super.whyNoNumber(column) : ragged())
        + (lines.number() == firstRow && mayBeNoRow
            ? "; if this line is no row, add skip: " + firstRow
            : "");
  }

  private String ragged() {
    return quoted(lines.text()) + " fills " + cells + " of the columns, and the table has " + width;
  }

  @Override
  public Gap gap() {
    return gap;
  }

  @Override
  public String place() {
    return path + ":" + lines.number();
  }

  @Override
  public BadInput mistakeInGap(String problem) {
    return TextLines.mistake(path, gapLine, problem);
  }
}
