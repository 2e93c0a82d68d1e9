package org.quadbench.results;

import com.opencsv.CSVWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.quadbench.numerics.Decimal;

/** Fields of RFC 4180 CSV. */
public final class Csv {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(e-?\\d{1,3})?");
  private static final Pattern FORMULA = Pattern.compile("'*(\\s*[-+=@]|[\t\r])");

  private Csv() {}

  /** Texts, numbers and truth values, joined by commas. */
  static String fields(List<?> values) {
    String[] fields =
        values.stream()
            .map(
                value ->
                    value instanceof Number x ? number(x.doubleValue()) : inert(value.toString()))
            .toArray(String[]::new);
    StringWriter line = new StringWriter();
    new CSVWriter(line, ',', '"', '"', "").writeNext(fields, false);
    return line.toString();
  }

  /** Text as a field in quotes, which no reader takes for a formula or a comment. */
  public static String quoted(String text) {
    return '"' + inert(text).replace("\"", "\"\"") + '"';
  }

  /** A number that does not exist leaves its field empty. */
  static String number(double x) {
    return Double.isNaN(x) ? "" : Decimal.of(x);
  }

  static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  /** An apostrophe keeps a spreadsheet from taking text for a formula. */
  static String inert(String text) {
    return FORMULA.matcher(text).lookingAt() && !isNumber(text) ? "'" + text : text;
  }
}
