package org.quadbench.input;

import static java.nio.charset.StandardCharsets.UTF_8;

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

  /** Digits are gathered until they reach this, so that they fit in a long. */
  private static final long FULL = 100_000_000_000_000_000L;

  /** The leading digits of the number that is being read, and how many came after them. */
  private long digits;

  private int cut;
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
    digits = 0;
    cut = 0;
    int whole = afterSign(text, from, to);
    int point = gather(text, whole, to);
    mark = point < to && (text[point] == '.' || text[point] == ',') ? text[point] : 0;
    int end = mark == 0 ? point : gather(text, point + 1, to);
    int decimals = mark == 0 ? 0 : end - point - 1;
    if (point == whole && decimals == 0) {
      return Double.NaN;
    }
    mayBeGrouped =
        end == to && decimals == 3 && point > whole && point <= whole + 3 && text[whole] != '0';
    int exponent = end == to ? 0 : exponent(text, end, to);
    if (exponent == Integer.MIN_VALUE) {
      return Double.NaN;
    }
    double size = PowersOfTen.times(digits, exponent - decimals + cut, cut > 0);
    if (Double.isNaN(size)) {
      String mantissa = new String(text, whole, end - whole, UTF_8).replace(',', '.');
      size = Double.parseDouble(mantissa + "e" + exponent);
    }
    return text[from] == '-' ? -size : size;
  }

  /** Appends a run of digits to those so far, and returns its end. */
  private int gather(byte[] text, int from, int to) {
    long sum = digits;
    int at = from;
    for (; at + 8 <= to && sum < FULL / 10_000_000; at += 8) {
      long eight = ByteSearch.eightDigits(text, at);
      if (eight < 0) {
        break;
      }
      sum = 100_000_000 * sum + eight;
    }
    for (; at < to && isDigit(text[at]); at++) {
      if (sum < FULL) {
        sum = 10 * sum + (text[at] - '0');
      } else {
        cut++;
      }
    }
    digits = sum;
    return at;
  }

  /** The power of ten that the rest of a cell spells, or else the least int. */
  private int exponent(byte[] text, int from, int to) {
    boolean lettered = (text[from] | 0x20) == 'e' || (text[from] | 0x20) == 'd';
    int sign = lettered ? from + 1 : from;
    int first = afterSign(text, sign, to);
    if (first == to || !(lettered || (mark != 0 && to - first == 3 && text[first] != '0'))) {
      return Integer.MIN_VALUE;
    }
    int size = 0;
    for (int at = first; at < to; at++) {
      if (!isDigit(text[at])) {
        return Integer.MIN_VALUE;
      }
      // No line has enough digits to bring a larger power back into the range of doubles.
      size = Math.min(100_000_000, 10 * size + (text[at] - '0'));
    }
    return text[sign] == '-' ? -size : size;
  }

  private static int afterSign(byte[] text, int at, int to) {
    return at < to && (text[at] == '-' || text[at] == '+') ? at + 1 : at;
  }

  private static boolean isDigit(byte b) {
    return (char) (b - '0') < 10;
  }
}
