package org.quadbench.reports.drawing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.quadbench.report.Curve;

/** Numbers as they are printed, with a true minus sign. */
public final class Numerals {
  private Numerals() {}

  /** 10 to a whole power. */
  public static Text powerOfTen(int exponent) {
    return Text.of("10").raised(signed(Integer.toString(exponent)));
  }

  /** At most this many significant digits: 0.25, 1.5×10⁻⁷, ∞, or a dash for NaN. */
  public static Text of(double x, int digits) {
    if (!Double.isFinite(x) || x == 0) {
      return Text.of(Double.isNaN(x) ? "–" : x == 0 ? "0" : x > 0 ? "∞" : "−∞");
    }
    return of(rounded(x, digits).stripTrailingZeros(), -3);
  }

  /** Exactly three significant digits, for columns of numbers. */
  public static Text tabular(double x) {
    if (!Double.isFinite(x) || x == 0) {
      return of(x, 3);
    }
    BigDecimal rounded = rounded(x, 3);
    return of(rounded.setScale(rounded.scale() + 3 - rounded.precision()), -1);
  }

  /** A fixed number of decimals. */
  public static Text fixed(double x, int decimals) {
    return Double.isFinite(x)
        ? signed(new BigDecimal(x).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString())
        : of(x, 1);
  }

  /** N to the rate, or e to the rate times N. */
  public static Text law(Curve.Rate rate) {
    return rate.geometric()
        ? Text.symbol("e")
            .raised(
                (Math.abs(rate.rate()) < 0.1 ? of(rate.rate(), 2) : fixed(rate.rate(), 2))
                    .plus(Text.symbol("N")))
        : Text.symbol("N").raised(fixed(rate.rate(), 1));
  }

  /** A length in a drawing, to a hundredth of a point, for source files. */
  public static String length(double x) {
    return BigDecimal.valueOf(Math.round(100 * x), 2).stripTrailingZeros().toPlainString();
  }

  private static BigDecimal rounded(double x, int digits) {
    return new BigDecimal(x).round(new MathContext(digits, RoundingMode.HALF_EVEN));
  }

  private static Text of(BigDecimal x, int leastPlainExponent) {
    int exponent = x.precision() - x.scale() - 1;
    return exponent >= leastPlainExponent && exponent <= 5
        ? signed(x.toPlainString())
        : signed(x.movePointLeft(exponent).toPlainString()).plus("×").plus(powerOfTen(exponent));
  }

  private static Text signed(String number) {
    return Text.of(number.replace('-', '−'));
  }
}
