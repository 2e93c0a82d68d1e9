package org.quadbench.suite;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Fit;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Mistakes;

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

  /** 13⅓ by 7½ inches, the usual size of a 16:9 slide. */
  private static final Page SLIDE = page(960, 540, 20);

  static final ParameterType<String> NAME =
      Types.scalar(
          "a file name for any system: up to 80 of A-Z, a-z, 0-9 and _, with - or . inside",
          text -> Optional.of(text).filter(FILE_NAME.asMatchPredicate()),
          name -> name);

  /** The page that a width stands for. */
  static final ParameterType<Page> WIDTH =
      Types.scalar(
          "one-column, two-column, neurips, slide, or 2in to 20in with a unit (in, cm, mm, pt)",
          text ->
              text.equalsIgnoreCase("slide")
                  ? Optional.of(SLIDE)
                  : length(PRESETS.getOrDefault(text.toLowerCase(Locale.ROOT), text), 2)
                      .map(width -> page(width, 0, Page.FONT_SIZE)),
          page -> Decimal.of(page.width()));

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

  /** One of an enumeration's constants, by its word. */
  static <E extends Enum<E>> Optional<E> word(
      Value value, String key, Class<E> type, Mistakes mistakes) {
    List<E> constants = List.of(type.getEnumConstants());
    List<String> words = constants.stream().map(FigureSpec::word).toList();
    return mistakes.name(value, key, words).map(word -> constants.get(words.indexOf(word)));
  }

  private static Page page(double width, double height, double fontSize) {
    return new Page(width, height, FigureSpec.Legend.AUTO, "", "", "", fontSize, List.of());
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
