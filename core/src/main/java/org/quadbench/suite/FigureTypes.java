package org.quadbench.suite;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.FigureSpec;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.yaml.Field;

/** The scalar values of a figure. */
final class FigureTypes {
  private static final Pattern FILE_NAME =
      Pattern.compile("(?!(?i:con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))\\w([\\w.-]{0,78}\\w)?");
  private static final Pattern LENGTH =
      Pattern.compile("(\\d+\\.?\\d*|\\.\\d+) *(in|cm|mm|pt)", Pattern.CASE_INSENSITIVE);
  private static final ImmutableMap<String, Double> POINTS_PER_UNIT =
      ImmutableMap.of("in", 72.0, "cm", 72 / 2.54, "mm", 72 / 25.4, "pt", 72 / 72.27);

  /** Widths in points. A slide's 13⅓ inches are usual at 16:9. */
  private static final ImmutableMap<String, Double> PRESETS =
      ImmutableMap.of("one-column", 234.0, "two-column", 486.0, "neurips", 396.0, "slide", 960.0);

  static final ParameterType<String> NAME =
      Types.text(
          "a file name for any system: up to 80 of A-Z, a-z, 0-9 and _, with - or . inside",
          FILE_NAME.asMatchPredicate());

  static final ParameterType<Double> WIDTH =
      Types.scalar(
          "one-column, two-column, neurips, slide, or 2in to 20in with a unit (in, cm, mm, pt)",
          text ->
              Optional.ofNullable(PRESETS.get(text.toLowerCase(Locale.ROOT)))
                  .or(() -> length(text, 2)),
          Decimal::of);

  static final ParameterType<Double> FONT_SIZE =
      Types.scalar(
          "a size from 5 to 48 points",
          text ->
              Optional.of(Decimal.read(text.replaceFirst(" *pt$", "")))
                  .filter(size -> size >= 5 && size <= 48),
          Decimal::of);

  static final ParameterType<Double> HEIGHT =
      Types.scalar(
          "1in to 20in with a unit (in, cm, mm, pt)", text -> length(text, 1), Decimal::of);

  static final ParameterType<String> LABEL =
      Types.text("a text of at most 200 characters", text -> text.length() <= 200);

  static final ParameterType<Double> SLOPE = Types.number(-100, 100);

  static final ParameterType<String> FIT =
      Types.text("auto, none or {from: N, to: N}", text -> text.matches("(?i)auto|none"));

  private FigureTypes() {}

  /** One of an enumeration's constants, by its word. */
  static <E extends Enum<E>> Optional<E> word(Field field, Class<E> type) {
    List<E> constants = List.of(type.getEnumConstants());
    List<String> words = constants.stream().map(FigureSpec::word).toList();
    return field.oneOf(words).map(word -> constants.get(words.indexOf(word)));
  }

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
