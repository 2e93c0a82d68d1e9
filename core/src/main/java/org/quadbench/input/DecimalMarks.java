package org.quadbench.input;

import static org.quadbench.input.InputRow.quoted;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quadbench.spi.BadInput;

/** Holds the numbers of one file to one decimal mark, and to none that may part thousands. */
final class DecimalMarks {
  private final boolean stated;
  private final boolean semicolons;
  private byte mark;
  private boolean sure;
  private @Nullable BadInput doubt;

  /** Semicolons come from the countries where points part thousands. */
  DecimalMarks(Optional<Boolean> comma, boolean semicolons) {
    this.semicolons = semicolons;
    stated = comma.isPresent();
    mark = (byte) (stated ? comma.get() ? ',' : '.' : 0);
    sure = stated;
  }

  /** Takes note of the number that was just read from this cell. */
  void see(CellNumbers last, InputRow row, int column) {
    if (last.mark() == 0 || (sure && last.mark() == mark)) {
      return;
    }
    if (mark != 0 && last.mark() != mark) {
      String fault =
          stated
              ? "has another decimal mark than decimal states"
              : "mixes decimal points and decimal commas in one file; use one of them";
      throw row.mistake("%s %s, and no mark between thousands", quoted(row.text(column)), fault);
    }
    mark = last.mark();
    String name = mark == '.' ? "point" : "comma";
    sure = (mark == '.' && !semicolons) || !last.mayBeGrouped();
    if (!sure && doubt == null) {
      doubt =
          row.mistake(
              "the %s in %s may be a decimal mark or part thousands; add decimal: %s, or save the numbers without marks between thousands",
              name, quoted(row.text(column)), name);
    }
  }

  /** Throws if no number showed what the marks are. */
  void finish() {
    if (!sure && doubt != null) {
      throw doubt;
    }
  }
}
