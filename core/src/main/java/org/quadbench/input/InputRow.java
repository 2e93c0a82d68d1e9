package org.quadbench.input;

import org.quadbench.spi.BadInput;

/** A cursor on the rows of a table. Columns count from 0. */
public abstract class InputRow implements Located {
  /** What stands between two rows, from the weakest sign of a new block to the surest. */
  public enum Gap {
    NONE,
    EMPTY_LINE,
    COMMENT,
    /** The header again, as where files were joined. */
    HEADER,
    /** The start of the next matrix in an array with three axes. */
    MATRIX
  }

  InputRow() {}

  /** The cell's number, or NaN if it holds no finite one. */
  public abstract double value(int column);

  /** The cell's text, without quotes and the spaces around it. */
  public abstract String text(int column);

  /** What stands between the last row and this one. */
  public abstract Gap gap();

  /** Where the {@link #gap} is. */
  public Located placeOfGap() {
    return this;
  }

  /** The cell's number, or else {@link BadInput}. */
  public final double number(int column) {
    double value = value(column);
    if (Double.isNaN(value)) {
      throw mistake("%s", whyNoNumber(column));
    }
    return value;
  }

  /** Whether the cell holds text that is neither a misspelt number nor a mark for a missing one. */
  public final boolean isWord(int column) {
    String cell = text(column);
    return cell.chars().anyMatch(Character::isLetterOrDigit) && !CellNumbers.isMeantAsNumber(cell);
  }

  /** Why the {@link #value} is NaN. */
  public String whyNoNumber(int column) {
    String cell = text(column);
    return cell.isEmpty() ? "a number is missing" : quoted(cell) + " is not a finite number";
  }

  /** Moves to the next row, if there is one. */
  abstract boolean next();

  /** Throws for what only all the rows together show. */
  void finish() {}

  /** Throws if the row does not fit the table. */
  void check() {}

  /** Text from a file as messages show it. */
  public static String quoted(String text) {
    String line = text.strip().replace('\n', ' ').replace('\r', ' ');
    return "'" + (line.length() > 40 ? line.substring(0, 40) + "…" : line) + "'";
  }
}
