package org.quadbench.samplers.file;

import java.util.regex.Pattern;

/** Reads the numbers of one file, which all have the same decimal mark. */
final class Cells {
  static final String ERROR = "#(?:N/?[AVD]\\b|[A-Z/0]+[!?])";

  private static final Pattern NUMBER =
      Pattern.compile("[-+−]?(?:\\d++[.,]?\\d*+|[.,]\\d++)(?:[eEdD][-+−]?\\d++)?");
  private static final Pattern MISSING =
      Pattern.compile("(?i:[-+]?(?:nan?|n/a|inf|infinity|null|none))|" + ERROR);
  private static final Pattern STARTS_AS_NUMBER = Pattern.compile("\\W*+[OoIl]?[.,]?\\d");
  private static final Pattern WORD = Pattern.compile("\\p{L}{3}|[-/:]\\d++[-/:]");

  private boolean points;
  private boolean commas;

  static boolean isNumber(String cell) {
    return NUMBER.matcher(cell).matches();
  }

  /** Whether the cell was meant as a number, so that its row is no title even if it is wrong. */
  static boolean isMeantAsNumber(String cell) {
    return MISSING.matcher(cell).matches()
        || (STARTS_AS_NUMBER.matcher(cell).lookingAt() && !WORD.matcher(cell).find());
  }

  double number(String cell, Line line) {
    if (cell.isEmpty()) {
      throw line.mistake("a number is missing");
    }
    double value =
        isNumber(cell)
            ? Double.parseDouble(
                cell.replace(',', '.').replace('−', '-').replace('d', 'e').replace('D', 'e'))
            : Double.NaN;
    if (!Double.isFinite(value)) {
      throw line.mistake("'" + shortened(cell) + "' is not a finite number");
    }
    points |= cell.indexOf('.') >= 0;
    commas |= cell.indexOf(',') >= 0;
    if (points && commas) {
      throw line.mistake(
          "'" + cell + "' mixes decimal points and decimal commas in one file; use one of them");
    }
    return value;
  }

  static String shortened(String cell) {
    return cell.length() > 40 ? cell.substring(0, 40) + "…" : cell;
  }
}
