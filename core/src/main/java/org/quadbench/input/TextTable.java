package org.quadbench.input;

import static org.quadbench.input.InputRow.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.quadbench.input.TableHead.Line;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/** Finds the table in a text file, and refuses what is in doubt that only the user can settle. */
record TextTable(InputFile file, TableFormat format, TableHead head) {
  private static final int LINES_LOOKED_AT = 200;
  private static final Pattern COMMA_NUMBER =
      Pattern.compile("\\s*[-+−]?\\d++(,\\d++)?([eE][-+]?\\d++)?\\s*");
  private static final Pattern LONG_FRACTION = Pattern.compile(",\\d\\d");

  static InputTable read(InputFile file, TableFormat format, int leastWidth) {
    List<Line> lines = firstLines(file, format);
    if (lines.stream().allMatch(Line::comment)) {
      throw new BadInput(file.path() + ": there is no row of numbers");
    }
    TableHead head = new TableHead(lines, Separator.of(TableHead.typical(lines)));
    if (head.rows().isEmpty()) {
      Line last = lines.get(lines.size() - 1);
      String advice = last.comment() ? "; if rows start with # or %, add comments: false" : "";
      throw Located.line(file, last.number()).mistake("there is no row of numbers%s", advice);
    }
    TextTable text = new TextTable(file, format, head);
    if (text.isOneColumnWithDecimalCommas(leastWidth)) {
      text = new TextTable(file, format, new TableHead(lines, new Separator(';')));
    }
    if (text.head.names().isEmpty() && format.skip().isEmpty()) {
      text.refuseDoubtfulFirstRow();
    }
    return text.table();
  }

  private static List<Line> firstLines(InputFile file, TableFormat format) {
    List<Line> first = new ArrayList<>();
    TextLines lines = new TextLines(file);
    lines.skipTo(format.skip().orElse(0));
    for (int rows = 0; rows < LINES_LOOKED_AT && lines.next(); ) {
      if (!lines.isEmpty()) {
        boolean comment = format.comments().orElse(true) && lines.isComment();
        // Below the top, comments say nothing of the layout, and there may be millions.
        if (!comment || rows == 0 || first.size() < 10 * LINES_LOOKED_AT) {
          first.add(new Line(lines.number(), lines.text(), comment));
        }
        rows += comment ? 0 : 1;
      }
    }
    return first;
  }

  private InputTable table() {
    String place = Located.line(file, head.top().number()).place();
    return new InputTable(
        List.copyOf(head.names()), head.width(), place, () -> new TextRow(file, format, head));
  }

  /** A single column of 0,25 has no semicolon that would show the comma to be a decimal mark. */
  private boolean isOneColumnWithDecimalCommas(int leastWidth) {
    List<String> rows = head.rows().stream().map(Line::text).toList();
    if (head.separator().mark() != ','
        || head.names().size() > 1
        || !rows.stream().allMatch(COMMA_NUMBER.asMatchPredicate())) {
      return false;
    }
    if (format.decimalComma().isPresent()) {
      return format.decimalComma().get();
    }
    boolean doubtful =
        leastWidth == 1
            ? table().countsRows(2)
            : rows.stream().anyMatch(LONG_FRACTION.asPredicate());
    if (head.names().isEmpty() && (doubtful || leastWidth == 0)) {
      throw table()
          .mistake(
              "%s may be two whole numbers or one with a decimal comma; add decimal: point or decimal: comma",
              quoted(rows.get(0)));
    }
    return leastWidth == 1 || !head.names().isEmpty();
  }

  /** Whole numbers above other numbers may be sizes, years or the column numbers of pandas. */
  private void refuseDoubtfulFirstRow() {
    List<Line> rows = head.rows();
    Line top = rows.get(0);
    List<String> first = numbersIn(top);
    if (rows.size() < 2 || first.isEmpty() || !first.stream().allMatch(c -> c.matches("\\d+"))) {
      return;
    }
    int below = -1;
    for (InputRow row = new TextRow(file, format, head); row.next(); ) {
      below++;
    }
    boolean large = first.stream().anyMatch(cell -> cell.matches("0*+(?:[2-9]|\\d{2,})"));
    boolean ofSizes =
        large
            && (first.contains(Integer.toString(below))
                || TableHead.hasFraction(numbersIn(rows.get(1))));
    Stream<String> others = rows.stream().skip(1).flatMap(row -> numbersIn(row).stream());
    boolean ofPandas =
        TableHead.areNumbered(first)
            && (first.size() > 2 || others.noneMatch(CellNumbers::isWhole));
    if (ofPandas || ofSizes) {
      String other = ofPandas ? "the column numbers of pandas" : "sizes or names above the table";
      throw table()
          .mistake(
              "%s may be a row, or %s; add skip: %d to pass over it, or skip: %d to keep it",
              quoted(top.text()), other, top.number(), top.number() - 1);
    }
  }

  private List<String> numbersIn(Line row) {
    return head.separator().cells(row.text()).stream().filter(CellNumbers::isNumber).toList();
  }
}
