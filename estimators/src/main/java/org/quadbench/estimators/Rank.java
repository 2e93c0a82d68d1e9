package org.quadbench.estimators;

import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;

/** The number M of basis functions, ⌈factor·N⌉ + offset, in exact arithmetic. */
record Rank(BigDecimal factor, int offset) {
  static final int MOST = 1_000_000;
  static final Rank TWICE = new Rank(BigDecimal.valueOf(2), 0);
  static final ParameterType<Rank> TYPE =
      Types.scalar(
          "N, a multiple such as 2N or 1.5N (rounded up), N+10, or a number",
          Rank::parse,
          Rank::text);

  private static Optional<Rank> parse(String text) {
    if (text.matches("[1-9]\\d{0,6}")) {
      return Optional.of(new Rank(BigDecimal.ZERO, Integer.parseInt(text)));
    }
    Matcher form =
        Pattern.compile("(?:([1-9]\\d{0,2}(?:\\.\\d{1,6})?) ?\\*? ?)?[nN](?: ?\\+ ?(\\d{1,6}))?")
            .matcher(text);
    if (!form.matches()) {
      return Optional.empty();
    }
    BigDecimal factor = new BigDecimal(Objects.requireNonNullElse(form.group(1), "1"));
    return Optional.of(
        new Rank(factor, Integer.parseInt(Objects.requireNonNullElse(form.group(2), "0"))));
  }

  private String text() {
    if (factor.signum() == 0) {
      return Integer.toString(offset);
    }
    String multiple =
        factor.compareTo(BigDecimal.ONE) == 0 ? "" : factor.stripTrailingZeros().toPlainString();
    return multiple + "N" + (offset == 0 ? "" : "+" + offset);
  }

  /** Past the range of an int, the largest int. */
  int at(int n) {
    BigDecimal multiple = factor.multiply(BigDecimal.valueOf(n)).setScale(0, RoundingMode.CEILING);
    return Ints.saturatedCast(multiple.longValueExact() + offset);
  }
}
