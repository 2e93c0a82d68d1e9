package org.quadbench.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/** A table in a file. Its rows are streamed, so reading holds no more than the caller keeps. */
public abstract sealed class InputTable permits TextTable, NpyTable {
  private static final int MOST_MISTAKES = 10;

  InputTable() {}

  /**
   * Finds the table in a file.
   *
   * @param leastWidth how many numbers the caller needs in a row, or 0 if it cannot say
   * @throws BadInput if there is no table, or it can be read in two ways
   */
  public static InputTable of(InputFile file, TableFormat format, int leastWidth) {
    try {
      return NpyTable.isNpy(file) ? NpyTable.read(file) : TextTable.read(file, format, leastWidth);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The header's names, one for each column; empty if there is no header. */
  public abstract List<String> names();

  /** The number of columns. */
  public abstract int width();

  /** A problem with the table as a whole, at its header or else its first row. */
  public abstract BadInput mistake(String problem);

  /** Whether every row passes; it stops at the first that does not. */
  abstract boolean scan(Predicate<InputRow> test) throws IOException;

  /** Throws for what only all the rows together show. */
  void finish() {}

  /**
   * Visits the rows in order.
   *
   * @param mostRows the limit, past which the table is refused
   * @throws BadInput with the first ten mistakes, of the file or thrown by the action
   */
  public final void forEachRow(int mostRows, Consumer<InputRow> action) {
    int[] rows = {0};
    List<String> mistakes = new ArrayList<>();
    allRows(
        row -> {
          if (++rows[0] > mostRows) {
            throw row.mistake("the table has more than the limit of " + mostRows + " rows");
          }
          try {
            row.check();
            action.accept(row);
          } catch (BadInput mistake) {
            mistakes.add(mistake.getMessage());
          }
          return mistakes.size() < MOST_MISTAKES;
        });
    if (!mistakes.isEmpty()) {
      throw new BadInput(String.join("\n", mistakes));
    }
    finish();
  }

  /** The number of rows, if the first column is 0, 1, 2, … or 1, 2, 3, …; otherwise 0. */
  public final int numberedRows() {
    int[] rows = {0};
    int[] first = {0};
    boolean numbered =
        allRows(
            row -> {
              String cell = row.text(0);
              if (rows[0] == 0 && !cell.equals("0")) {
                first[0] = 1;
              }
              return cell.equals(Integer.toString(first[0] + rows[0]++));
            });
    return numbered ? rows[0] : 0;
  }

  /** Whether every row passes; it stops at the first that does not. */
  public final boolean allRows(Predicate<InputRow> test) {
    try {
      return scan(test);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
