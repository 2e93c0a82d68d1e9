package org.quadbench.suite;

import com.google.common.collect.ImmutableMap;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.FigureSpec.Fit;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;

/** The scalar values of a figure. */
final class FigureTypes {
  private static final Pattern FILE_NAME =
      Pattern.compile("(?!(?i:con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))\\w([\\w.-]{0,78}\\w)?");
  private static final Pattern LENGTH =
      Pattern.compile("(\\d+\\.?\\d*|\\.\\d+) *(in|cm|mm|pt)", Pattern.CASE_INSENSITIVE);
  private static final ImmutableMap<String, Double> POINTS_PER_UNIT =
      ImmutableMap.of("in", 72.0, "cm", 72 / 2.54, "mm", 72 / 25.4, "pt", 72 / 72.27);
  private static final ImmutableMap<String, String> PRESETS =
      ImmutableMap.of("one-column", "3.25in", "two-column", "6.75in", "neurips", "5.5in");

  static final ParameterType<String> NAME =
      Types.scalar(
          "a file name for any system: up to 80 of A-Z, a-z, 0-9 and _, with - or . inside",
          text -> Optional.of(text).filter(FILE_NAME.asMatchPredicate()),
          name -> name);

  static final ParameterType<Double> WIDTH =
      Types.scalar(
          "one-column, two-column, neurips, or 2in to 20in with a unit (in, cm, mm, pt)",
          text -> length(PRESETS.getOrDefault(text.toLowerCase(Locale.ROOT), text), 2),
          Decimal::of);

  static final ParameterType<Double> HEIGHT =
      Types.scalar(
          "1in to 20in with a unit (in, cm, mm, pt)", text -> length(text, 1), Decimal::of);

  static final ParameterType<String> LABEL =
      Types.scalar(
          "a text of at most 200 characters",
          text -> Optional.of(text).filter(label -> label.length() <= 200),
          label -> label);

  static final ParameterType<Double> SLOPE =
      Types.number("a number from -100 to 100", slope -> Math.abs(slope) <= 100);

  static final ParameterType<Fit> FIT =
      Types.scalar(
          "auto, none or {from: N, to: N}",
          text ->
              Optional.ofNullable(
                  ImmutableMap.of("auto", Fit.AUTO, "none", Fit.NONE)
                      .get(text.toLowerCase(Locale.ROOT))),
          Fit::toString);

  private FigureTypes() {}

  private static Optional<Double> length(String text, double leastInches) {
    Matcher match = LENGTH.matcher(text);
    if (!match.matches()) {
      return Optional.empty();
    }
    return Optional.ofNullable(POINTS_PER_UNIT.get(match.group(2).toLowerCase(Locale.ROOT)))
        .map(unit -> unit * Double.parseDouble(match.group(1)))
        .filter(points -> points >= leastInches * 72 - 1e-9 && points <= 20 * 72 + 1e-9);
  }
}
