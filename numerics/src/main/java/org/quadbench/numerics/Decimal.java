package org.quadbench.numerics;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Decimal text for doubles that is the same on every JDK and in every locale. */
public final class Decimal {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  private Decimal() {}

  /** The number that the text spells in decimal, or NaN. */
  public static double read(String text) {
    return NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
  }

  /** The fewest of 15, 16 or 17 digits that read back to {@code x}: 0.5, 3, 1.25e-7, Inf, NaN. */
  public static String of(double x) {
    if (!Double.isFinite(x)) {
      return Double.isNaN(x) ? "NaN" : x > 0 ? "Inf" : "-Inf";
    }
    return QuickDigits.of(x).map(digits -> text(digits, 17)).orElseGet(() -> byTrial(x));
  }

  /** The definition, which costs several microseconds. */
  static String byTrial(double x) {
    BigDecimal exact = new BigDecimal(x);
    for (int digits = 15; digits < 17; digits++) {
      String text = text(exact, digits);
      if (Double.parseDouble(text) == x) {
        return text;
      }
    }
    return text(exact, 17);
  }

  /** {@code x} rounded to at most the given number of significant digits. */
  public static String of(double x, int digits) {
    return Double.isFinite(x) ? text(new BigDecimal(x), digits) : of(x);
  }

  private static String text(BigDecimal exact, int digits) {
    BigDecimal x =
        exact.round(new MathContext(digits, RoundingMode.HALF_EVEN)).stripTrailingZeros();
    int exponent = x.precision() - x.scale() - 1;
    return exponent >= -4 && exponent < 15
        ? x.toPlainString()
        : x.movePointLeft(exponent).toPlainString() + "e" + exponent;
  }
}
