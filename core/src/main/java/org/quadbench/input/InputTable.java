package org.quadbench.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/**
 * A table in a file. Its rows are streamed, so reading holds no more than the caller keeps.
 *
 * @param names the header's, one for each column; empty if there is no header
 * @param place of the header, or else of the first row
 * @param rows gives a cursor before the first row
 */
public record InputTable(List<String> names, int width, String place, Supplier<InputRow> rows)
    implements Located {
  private static final int MOST_MISTAKES = 10;

  /**
   * Finds the table in a file.
   *
   * @param leastWidth how many numbers the caller needs in a row, or 0 if it cannot say
   * @throws BadInput if there is no table, or it can be read in two ways
   */
  public static InputTable of(InputFile file, TableFormat format, int leastWidth) {
    return NpyTable.isNpy(file) ? NpyTable.read(file) : TextTable.read(file, format, leastWidth);
  }

  /**
   * Visits the rows in order.
   *
   * @param mostRows the limit, past which the table is refused
   * @throws BadInput with the first ten mistakes, of the file or thrown by the action
   */
  public void forEachRow(int mostRows, Consumer<InputRow> action) {
    List<String> mistakes = new ArrayList<>();
    InputRow row = rows.get();
    for (int count = 1; mistakes.size() < MOST_MISTAKES && row.next(); count++) {
      if (count > mostRows) {
        throw row.mistake("the table has more than the limit of %d rows", mostRows);
      }
      try {
        row.check();
        action.accept(row);
      } catch (BadInput mistake) {
        mistakes.add(mistake.getMessage());
      }
    }
    if (!mistakes.isEmpty()) {
      throw new BadInput(String.join("\n", mistakes));
    }
    row.finish();
  }

  /** Whether the first column is 0, 1, 2, … or 1, 2, 3, …, in at least so many rows. */
  public boolean countsRows(int fewest) {
    int count = 0;
    int first = 0;
    for (InputRow row = rows.get(); row.next(); count++) {
      first = count == 0 && !row.text(0).equals("0") ? 1 : first;
      if (!row.text(0).equals(Integer.toString(first + count))) {
        return false;
      }
    }
    return count >= fewest;
  }

  /** The same, in too many rows to be chance. */
  public boolean countsRows() {
    return countsRows(3);
  }

  /** Whether every row passes; it stops at the first that does not. */
  public boolean allRows(Predicate<InputRow> test) {
    for (InputRow row = rows.get(); row.next(); ) {
      if (!test.test(row)) {
        return false;
      }
    }
    return true;
  }
}
