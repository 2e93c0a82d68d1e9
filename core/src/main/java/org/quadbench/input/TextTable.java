package org.quadbench.input;

import static org.quadbench.input.InputRow.quoted;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.quadbench.input.InputRow.Gap;
import org.quadbench.input.TableHead.Line;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/** A table in text, and the doubts about it that only the user can settle. */
final class TextTable extends InputTable {
  private static final int LINES_LOOKED_AT = 200;
  private static final Pattern COMMA_NUMBER =
      Pattern.compile("\\s*[-+−]?\\d++(,\\d++)?([eE][-+]?\\d++)?\\s*");
  private static final Pattern LONG_FRACTION = Pattern.compile(",\\d\\d");

  private final InputFile file;
  private final TableFormat format;
  private final TableHead head;
  private final DecimalMarks marks;

  private TextTable(InputFile file, TableFormat format, TableHead head) {
    this.file = file;
    this.format = format;
    this.head = head;
    marks = new DecimalMarks(format.decimalComma(), head.separator().mark() == ';');
  }

  static TextTable read(InputFile file, TableFormat format, int leastWidth) throws IOException {
    List<Line> lines = firstLines(file, format);
    if (lines.stream().allMatch(Line::comment)) {
      throw new BadInput(file.path() + ": there is no row of numbers");
    }
    TableHead head = new TableHead(lines, Separator.of(TableHead.typical(lines)));
    if (head.rows().isEmpty()) {
      throw TextLines.mistake(
          file.path(),
          lines.get(lines.size() - 1).number(),
          "there is no row of numbers"
              + (lines.get(lines.size() - 1).comment()
                  ? "; if rows start with # or %, add comments: false"
                  : ""));
    }
    TextTable table = new TextTable(file, format, head);
    if (table.isOneColumnWithDecimalCommas(leastWidth)) {
      table = new TextTable(file, format, new TableHead(lines, new Separator(';')));
    }
    if (table.names().isEmpty() && format.skip().isEmpty()) {
      table.refuseDoubtfulFirstRow();
    }
    return table;
  }

  private static List<Line> firstLines(InputFile file, TableFormat format) throws IOException {
    List<Line> first = new ArrayList<>();
    try (TextLines lines = new TextLines(file)) {
      for (int rows = 0; rows < LINES_LOOKED_AT && lines.next(); ) {
        if (lines.number() > format.skip().orElse(0) && !lines.isEmpty()) {
          boolean comment = format.comments().orElse(true) && lines.isComment();
          // Below the top, comments say nothing of the layout, and there may be millions.
          if (!comment || rows == 0 || first.size() < 10 * LINES_LOOKED_AT) {
            first.add(new Line(lines.number(), lines.text(), comment));
          }
          rows += comment ? 0 : 1;
        }
      }
    }
    return first;
  }

  @Override
  public List<String> names() {
    return List.copyOf(head.names());
  }

  @Override
  public int width() {
    return head.width();
  }

  @Override
  public BadInput mistake(String problem) {
    return TextLines.mistake(file.path(), head.top().number(), problem);
  }

  @Override
  boolean scan(Predicate<InputRow> test) throws IOException {
    int firstRow = head.rows().get(0).number();
    int above = head.names().isEmpty() ? format.skip().orElse(0) : head.top().number();
    boolean comments = format.comments().orElse(true);
    boolean labelled = format.comments().isEmpty() && head.startsWithLabels();
    int totals = 0;
    int total = 0;
    try (TextLines lines = new TextLines(file)) {
      TextRow row = new TextRow(file.path(), lines, head, marks, firstRow);
      while (lines.next()) {
        if (lines.number() <= above) {
          continue;
        }
        if (lines.isEmpty()) {
          row.pass(Gap.EMPTY_LINE);
        } else if (comments && lines.isComment()) {
          if (labelled) {
            refuseIfRow(lines);
          }
          row.pass(head.namesIn(lines.text()).equals(head.names()) ? Gap.HEADER : Gap.COMMENT);
        } else if (row.isHeaderAgain()) {
          row.pass(Gap.HEADER);
        } else if (lines.number() >= firstRow) {
          if (!row.visit(test)) {
            return false;
          }
          total = row.startsAsTotal() && ++totals == 1 ? lines.number() : 0;
        }
      }
    }
    if (total > firstRow) {
      throw TextLines.mistake(
          file.path(),
          total,
          "the last row looks like totals; delete it, or give it another label");
    }
    return true;
  }

  @Override
  void finish() {
    marks.finish();
  }

  private void refuseIfRow(TextLines lines) {
    List<String> cells = head.separator().cells(lines.text());
    boolean isRemark = head.separator().mark() == ' ' && !TableHead.hasFraction(cells);
    if (!isRemark
        && cells.size() > 1
        && cells.size() <= width()
        && cells.stream().skip(1).anyMatch(CellNumbers::isNumber)) {
      throw lines.mistake(
          quoted(lines.text())
              + " may be a comment, or a row with the label "
              + quoted(cells.get(0))
              + "; add comments: true or comments: false");
    }
  }

  /** A single column of 0,25 has no semicolon that would show the comma to be a decimal mark. */
  private boolean isOneColumnWithDecimalCommas(int leastWidth) {
    List<String> rows = head.rows().stream().map(Line::text).toList();
    if (head.separator().mark() != ','
        || names().size() > 1
        || !rows.stream().allMatch(COMMA_NUMBER.asMatchPredicate())) {
      return false;
    }
    if (format.decimalComma().isPresent()) {
      return format.decimalComma().get();
    }
    boolean doubtful =
        leastWidth == 1 ? numberedRows() > 1 : rows.stream().anyMatch(LONG_FRACTION.asPredicate());
    if (names().isEmpty() && (doubtful || leastWidth == 0)) {
      throw mistake(
          quoted(rows.get(0))
              + " may be two whole numbers or one with a decimal comma; add decimal: point or"
              + " decimal: comma");
    }
    return leastWidth == 1 || !names().isEmpty();
  }

  /** Whole numbers above other numbers may be sizes, years or the column numbers of pandas. */
  private void refuseDoubtfulFirstRow() {
    List<Line> rows = head.rows();
    List<String> first = numbersIn(rows.get(0));
    if (rows.size() < 2 || first.isEmpty() || !first.stream().allMatch(c -> c.matches("\\d+"))) {
      return;
    }
    int[] below = {-1};
    allRows(row -> ++below[0] >= 0);
    boolean large = first.stream().anyMatch(cell -> cell.matches("0*+(?:[2-9]|\\d{2,})"));
    boolean ofPandas =
        ColumnNames.areNumbered(first)
            && (first.size() > 2
                || rows.stream()
                    .skip(1)
                    .flatMap(row -> numbersIn(row).stream())
                    .noneMatch(CellNumbers::isWhole));
    if (ofPandas
        || (large && first.contains(Integer.toString(below[0])))
        || (large && TableHead.hasFraction(numbersIn(rows.get(1))))) {
      throw mistake(
          quoted(rows.get(0).text())
              + " may be a row, or "
              + (ofPandas ? "the column numbers of pandas" : "sizes or names above the table")
              + "; add skip: "
              + rows.get(0).number()
              + " to pass over it, or skip: "
              + (rows.get(0).number() - 1)
              + " to keep it");
    }
  }

  private List<String> numbersIn(Line row) {
    return head.separator().cells(row.text()).stream().filter(CellNumbers::isNumber).toList();
  }
}
