package org.quadbench.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.quadbench.spi.InputFile;

/** A cursor on the rows of a text file. The cells of a plain line are read where they lie. */
final class TextRow extends InputRow {
  private static final Pattern TOTAL =
      Pattern.compile("(?i)\"?(?:(?:grand )?totals?|sums?|mean|average):?\"?[,;|\\s]");

  private final InputFile file;
  private final TextLines lines;
  private final TableHead head;
  private final Separator separator;
  private final DecimalMarks marks;
  private final CellNumbers numbers = new CellNumbers();
  private final int width;
  private final int firstRow;
  private final byte[] header;
  private final boolean hasComments;

  /** Whether a line that looks like a comment may be a row with its label. */
  private final boolean labelled;

  private final int[] bounds;
  private List<String> parsed = List.of();
  private int cells;
  private Gap gap = Gap.NONE;
  private int gapLine;

  private int totals;

  /** The line of the last row, if it alone starts as a row of totals does; or else 0. */
  private int lineOfTotals;

  TextRow(InputFile file, TableFormat format, TableHead head) {
    this.file = file;
    this.head = head;
    lines = new TextLines(file);
    separator = head.separator();
    marks = new DecimalMarks(format.decimalComma(), separator.mark() == ';');
    width = head.width();
    firstRow = head.rows().get(0).number();
    boolean named = !head.names().stream().allMatch(CellNumbers::isNumber);
    header = named ? head.top().text().getBytes(UTF_8) : new byte[0];
    hasComments = format.comments().orElse(true);
    labelled = format.comments().isEmpty() && head.startsWithLabels();
    bounds = new int[2 * width];
    lines.skipTo(head.names().isEmpty() ? format.skip().orElse(0) : head.top().number());
  }

  @Override
  boolean next() {
    gap = Gap.NONE;
    while (lines.next()) {
      Gap kind = kindOfLine();
      if (kind == Gap.NONE && lines.number() >= firstRow) {
        takeRow();
        return true;
      }
      if (lines.number() > firstRow && kind.compareTo(gap) > 0) {
        gap = kind;
        gapLine = lines.number();
      }
    }
    if (lineOfTotals > firstRow) {
      throw Located.line(file, lineOfTotals)
          .mistake("the last row looks like totals; delete it, or give it another label");
    }
    return false;
  }

  private Gap kindOfLine() {
    if (lines.isEmpty()) {
      return Gap.EMPTY_LINE;
    }
    if (hasComments && lines.isComment()) {
      if (labelled) {
        refuseIfRow(separator.cells(lines.text()));
      }
      return head.namesIn(lines.text()).equals(head.names()) ? Gap.HEADER : Gap.COMMENT;
    }
    boolean again =
        lines.end() - lines.start() == header.length
            && Arrays.equals(lines.bytes(), lines.start(), lines.end(), header, 0, header.length);
    return again ? Gap.HEADER : Gap.NONE;
  }

  private void refuseIfRow(List<String> comment) {
    boolean isRemark = separator.mark() == ' ' && !TableHead.hasFraction(comment);
    if (!isRemark
        && comment.size() <= width
        && comment.stream().skip(1).anyMatch(CellNumbers::isNumber)) {
      throw mistake(
          "%s may be a comment, or a row with the label %s; add comments: true or comments: false",
          quoted(lines.text()), quoted(comment.get(0)));
    }
  }

  private void takeRow() {
    if (lines.isPlain()) {
      cells = separator.split(lines.bytes(), lines.start(), lines.end(), bounds);
    } else {
      parsed = separator.cells(lines.text());
      cells = parsed.size();
    }
    // The first letter spares most rows the pattern.
    int first = lines.bytes()[lines.start()];
    boolean total =
        (first == '"' || "tsgma".indexOf(first | 0x20) >= 0)
            && TOTAL.matcher(lines.text()).lookingAt();
    lineOfTotals = total && ++totals == 1 ? lines.number() : 0;
  }

  @Override
  void finish() {
    marks.finish();
  }

  @Override
  void check() {
    if (cells > width) {
      throw mistake("%s", ragged());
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
    return lines.place();
  }

  @Override
  public Located placeOfGap() {
    return Located.line(file, gapLine);
  }
}
