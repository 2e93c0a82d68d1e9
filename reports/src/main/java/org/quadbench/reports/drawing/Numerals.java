package org.quadbench.reports.drawing;

import static org.quadbench.reports.drawing.Text.formula;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import org.quadbench.report.Curve;

/** Numbers as they are printed, with a true minus sign. */
public final class Numerals {
  /**
   * An interval narrower than this share of its number holds only the errors of six-digit values.
   */
  private static final double EXACT = 1e-5;

  private Numerals() {}

  /** 10 to a whole power. */
  public static Text powerOfTen(int exponent) {
    return formula("10^{@}", signed(Integer.toString(exponent)));
  }

  /** At most this many significant digits: 0.25, 1.5×10⁻⁷, ∞, or a dash for NaN. */
  public static Text of(double x, int digits) {
    if (!Double.isFinite(x) || x == 0) {
      return Text.of(Double.isNaN(x) ? "–" : x == 0 ? "0" : x > 0 ? "∞" : "−∞");
    }
    return of(rounded(x, digits).stripTrailingZeros(), -3);
  }

  /** Exactly this many significant digits, for columns of numbers. */
  public static Text tabular(double x, int digits) {
    if (!Double.isFinite(x) || x == 0) {
      return of(x, digits);
    }
    BigDecimal rounded = rounded(x, digits);
    return of(rounded.setScale(rounded.scale() + digits - rounded.precision()), -1);
  }

  /** A mean with as many digits as its interval needs. */
  public static Text mean(Curve.Point point) {
    return tabular(point.mean(), digits(point.mean(), point.meanLow(), point.meanHigh()));
  }

  /** Three, or up to six where fewer would not tell the ends of x's interval apart. */
  private static int digits(double x, double low, double high) {
    double share = (high - low) / Math.abs(x);
    return share > EXACT * EXACT
        ? (int) Math.max(3, Math.min(6, 1 + Math.ceil(-StrictMath.log10(share))))
        : 3;
  }

  /** A fixed number of decimals. */
  public static Text fixed(double x, int decimals) {
    return Double.isFinite(x)
        ? signed(new BigDecimal(x).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString())
        : of(x, 1);
  }

  /** N to the rate, or e to the rate times N. */
  public static Text law(Curve.Rate rate) {
    double r = rate.rate();
    return rate.geometric()
        ? formula("$e^{@N}$", Math.abs(r) < 0.1 ? of(r, 2) : fixed(r, 2))
        : formula("$N^{@}$", fixed(r, 1));
  }

  /** The sizes that a rate was fitted on. */
  public static Text window(Curve.Rate rate) {
    return Text.of(rate.from() + "–" + rate.to());
  }

  /** A number with its interval, all in one power of ten: 1.23 [1.10, 1.40]×10⁻⁴. */
  public static Text estimate(double x, double low, double high) {
    int count = digits(x, low, high);
    int exponent = exponent(x, count);
    if (Double.isNaN(x) || !(high - low > EXACT * Math.abs(x))) {
      return tabular(x, 3);
    }
    return times(
        formula("@ @", tabular(shifted(x, exponent), count), interval(x, low, high)), exponent);
  }

  /** The ratio of two means. */
  public static Text ratio(Curve.Comparison comparison) {
    return ratio(comparison.ratio(), comparison.low(), comparison.high());
  }

  /** A ratio with its interval, with as many digits as tell it from 1. */
  public static Text ratio(double x, double low, double high) {
    double gap = Math.max(Math.abs(low - 1), Math.abs(high - 1));
    if (!(gap < 0.02 && gap > EXACT)) {
      return estimate(x, low, high);
    }
    int decimals = 1 + (int) Math.ceil(-StrictMath.log10(gap));
    return high - low > EXACT
        ? formula("@ [@, @]", fixed(x, decimals), fixed(low, decimals), fixed(high, decimals))
        : fixed(x, decimals);
  }

  /** Whether a rate says something without its interval, which is then narrower than the rate. */
  public static boolean standsAlone(Curve.Rate rate) {
    return !(rate.high() - rate.low() > Math.max(Math.abs(rate.rate()), rate.geometric() ? 0 : 1));
  }

  /** The interval of x, in the power of ten that {@link #tabular} prints x with. */
  public static Text interval(double x, double low, double high) {
    int digits = digits(x, low, high);
    int exponent = exponent(x, digits);
    return formula(
        "[@, @]",
        tabular(shifted(low, exponent), digits),
        tabular(shifted(high, exponent), digits));
  }

  private static Text times(Text digits, int exponent) {
    return exponent == 0 ? digits : formula("@×@", digits, powerOfTen(exponent));
  }

  private static int exponent(double x, int digits) {
    BigDecimal rounded = Double.isFinite(x) && x != 0 ? rounded(x, digits) : BigDecimal.ONE;
    int exponent = rounded.precision() - rounded.scale() - 1;
    return exponent >= -1 && exponent <= 5 ? 0 : exponent;
  }

  private static double shifted(double x, int exponent) {
    return Double.isFinite(x) ? new BigDecimal(x).scaleByPowerOfTen(-exponent).doubleValue() : x;
  }

  /** A share in whole percent, which reads 0% or 100% only if it is exactly that. */
  public static Text percent(double share) {
    long rounded = Math.round(100 * share);
    return Text.of(
        share > 0 && rounded == 0 ? "<1%" : share < 1 && rounded == 100 ? ">99%" : rounded + "%");
  }

  /** A count, with its thousands set apart. */
  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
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
        : times(signed(x.movePointLeft(exponent).toPlainString()), exponent);
  }

  private static Text signed(String number) {
    return Text.of(number.replace('-', '−'));
  }
}
