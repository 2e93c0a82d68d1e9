package org.quadbench.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.regex.Pattern;

/**
 * Reads the numbers in cells, correctly rounded: 0.25, 2.5e-1, 0,25, and Fortran's 2.5D-1 and
 * 2.5-101, which has no letter before an exponent of three digits. For one thread.
 */
final class CellNumbers {
  /** A spreadsheet's #N/A, #DIV/0! or #VALUE!. */
  static final String ERROR = "#(?:N/?[AVD]\\b|[A-Z/0]+[!?])";

  private static final Pattern MISSING =
      Pattern.compile("(?i:[-+]?(?:nan?|n/a|inf|infinity|null|none))|" + ERROR);
  private static final Pattern STARTS_AS_NUMBER = Pattern.compile("\\W*+[OoIl]?[.,]?\\d");
  private static final Pattern WORD = Pattern.compile("\\p{L}{3}|[-/:]\\d++[-/:]");
  private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+");

  private byte[] spelling = new byte[64];
  private byte mark;
  private boolean mayBeGrouped;

  static boolean isNumber(String cell) {
    return !Double.isNaN(new CellNumbers().read(cell));
  }

  static boolean isWhole(String cell) {
    return WHOLE.matcher(cell).matches();
  }

  /** Whether the cell was meant as a number, so that its row is no title even if it is wrong. */
  static boolean isMeantAsNumber(String cell) {
    return isNumber(cell)
        || MISSING.matcher(cell).matches()
        || (STARTS_AS_NUMBER.matcher(cell).lookingAt() && !WORD.matcher(cell).find());
  }

  /** The decimal mark of the last number, or 0 if it had none. */
  byte mark() {
    return mark;
  }

  /** Whether the last number was like 12,345, where the mark may as well part thousands. */
  boolean mayBeGrouped() {
    return mayBeGrouped;
  }

  double read(String cell) {
    byte[] bytes = cell.replace('−', '-').getBytes(UTF_8);
    return read(bytes, 0, bytes.length);
  }

  /** The number that the bytes spell, which is infinite if it is too large; or else NaN. */
  double read(byte[] text, int from, int to) {
    int whole = afterSign(text, from, to);
    int point = afterDigits(text, whole, to);
    mark = point < to && (text[point] == '.' || text[point] == ',') ? text[point] : 0;
    int end = mark == 0 ? point : afterDigits(text, point + 1, to);
    if (end - whole == (mark == 0 ? 0 : 1)) {
      return Double.NaN;
    }
    mayBeGrouped =
        end == to && end - point == 4 && point > whole && point <= whole + 3 && text[whole] != '0';
    int exponent = to;
    if (end < to) {
      int letter = text[end] | 0x20;
      exponent = letter == 'e' || letter == 'd' ? end + 1 : end;
      int digits = afterSign(text, exponent, to);
      boolean spelt = exponent > end || (mark != 0 && to - digits == 3 && text[digits] != '0');
      if (!spelt || digits == to || afterDigits(text, digits, to) < to) {
        return Double.NaN;
      }
    }
    if (mark != ',' && (end == to || (text[end] | 0x20) == 'e')) {
      return JavaDoubleParser.parseDouble(text, from, to - from);
    }
    return respelt(text, from, point, end, exponent, to);
  }

  /** Reads the number with a point for its mark, and an e before its exponent. */
  private double respelt(byte[] text, int from, int point, int end, int exponent, int to) {
    if (spelling.length <= to - from) {
      spelling = new byte[to - from + 1];
    }
    int length = end - from;
    System.arraycopy(text, from, spelling, 0, length);
    if (mark != 0) {
      spelling[point - from] = '.';
    }
    if (exponent < to) {
      spelling[length++] = 'e';
      System.arraycopy(text, exponent, spelling, length, to - exponent);
    }
    return JavaDoubleParser.parseDouble(spelling, 0, length + to - exponent);
  }

  private static int afterSign(byte[] text, int at, int to) {
    return at < to && (text[at] == '-' || text[at] == '+') ? at + 1 : at;
  }

  private static int afterDigits(byte[] text, int from, int to) {
    int at = from;
    while (at < to && (char) (text[at] - '0') < 10) {
      at++;
    }
    return at;
  }
}
