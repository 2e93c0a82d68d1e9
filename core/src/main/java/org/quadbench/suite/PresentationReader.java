package org.quadbench.suite;

import static org.quadbench.suite.FigureTypes.word;
import static org.quadbench.suite.MethodEntry.NO_FIT;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.quadbench.report.Facets;
import org.quadbench.report.Presentation;
import org.quadbench.report.Presentation.Dash;
import org.quadbench.report.Presentation.Look;
import org.quadbench.report.Presentation.Marker;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Field;
import org.quadbench.yaml.Mistakes;

/**
 * Reads the {@code style} and {@code tex} of a suite's methods, and its {@code tables}. It needs no
 * plugin, so a finished run can be restyled where its plugins are missing.
 */
public final class PresentationReader {
  private static final int MOST_SIZES = 40;
  private static final ImmutableMap<String, String> COLOURS =
      ImmutableMap.<String, String>builder()
          .put("black", "#000000")
          .put("grey", "#808080")
          .put("gray", "#808080")
          .put("red", "#ff0000")
          .put("orange", "#ffa500")
          .put("green", "#008000")
          .put("teal", "#008080")
          .put("blue", "#0000ff")
          .put("navy", "#000080")
          .put("purple", "#800080")
          .put("magenta", "#ff00ff")
          .put("brown", "#a52a2a")
          .buildOrThrow();
  private static final ParameterType<String> COLOUR =
      Types.scalar(
          "a colour such as \"#d55e00\", in quotes, or one of "
              + String.join(", ", COLOURS.keySet()),
          PresentationReader::colour,
          code -> code);
  private static final ParameterType<String> TEX =
      Types.text(
          "one line of LaTeX of up to 1000 characters, in single quotes, with its braces and $ in pairs and no bare %, # or &",
          PresentationReader::isClosed);

  private final Map<SeriesName, ? extends Collection<Integer>> planned;
  private final Mistakes mistakes;

  /** The first series of each method. */
  private final Map<List<String>, SeriesName> methods = new LinkedHashMap<>();

  /**
   * An entry's claim on a method. Of two that fit it alike, the one that fits no other better wins.
   */
  private record Claim(double fit, double bestFit) {
    Claim orBetter(Claim other) {
      return other.fit > fit || (other.fit == fit && other.bestFit < bestFit) ? other : this;
    }
  }

  /** Takes the sizes of each series; if there are none, only syntax is checked. */
  public PresentationReader(
      Map<SeriesName, ? extends Collection<Integer>> planned, Mistakes mistakes) {
    this.planned = planned;
    this.mistakes = mistakes;
    planned.keySet().forEach(series -> methods.putIfAbsent(Facets.method(series), series));
  }

  /** What the suite of a run says. */
  public Presentation read(Value suite) {
    return read(suite, Presentation.PLAIN, false);
  }

  /**
   * What another file says of a finished run. What it leaves out stays as it was, but for the looks
   * if it is a whole suite.
   *
   * @param strict whether a styled method must be among the series, as it must if none was skipped
   */
  public Presentation read(Value document, Presentation stored, boolean strict) {
    Field suite = new Field("suite", document, mistakes);
    List<Field> entries = suite.get("methods").unlessNull().items();
    Map<List<String>, Look> looks = new LinkedHashMap<>();
    boolean whole = SuiteReader.isWhole(document);
    stored.methods().forEach(old -> looks.put(old.method(), whole ? plain(old.method()) : old));
    Map<List<String>, Claim> winning = new LinkedHashMap<>();
    for (Field entry : entries) {
      claims(entry).forEach((method, claim) -> winning.merge(method, claim, Claim::orBetter));
    }
    for (Field entry : entries) {
      UnaryOperator<Look> restyle = restyling(entry);
      Set<List<String>> made =
          Maps.filterEntries(claims(entry), winning.entrySet()::contains).keySet();
      made.forEach(
          method -> looks.put(method, restyle.apply(looks.getOrDefault(method, plain(method)))));
      boolean plain = entry.get("style").value().isNull() && entry.get("tex").value().isNull();
      if (strict && !plain && made.isEmpty()) {
        List<String> labels = planned.keySet().stream().map(SeriesName::label).distinct().toList();
        String problem = "is not one of the run's, whose labels are: " + String.join("; ", labels);
        entry.as("method").refuse(problem);
      }
    }
    Field tables = suite.get("tables").unlessNull();
    return new Presentation(
        List.copyOf(looks.values()), tables.isGiven() ? sizes(tables) : stored.tableSizes());
  }

  /** Its claims on the methods that it may have made, in the order of the series. */
  private Map<List<String>, Claim> claims(Field entry) {
    Map<List<String>, Double> fits =
        new LinkedHashMap<>(Maps.transformValues(methods, MethodEntry.of(entry)::fit));
    fits.values().removeIf(fit -> fit == NO_FIT);
    double best = fits.values().stream().reduce(NO_FIT, Math::max);
    return Maps.transformValues(fits, fit -> new Claim(fit, best));
  }

  private static Look plain(List<String> method) {
    return new Look(method, "", Marker.AUTO, Dash.AUTO, "");
  }

  /** Changes those parts of a look that the entry states. */
  private static UnaryOperator<Look> restyling(Field entry) {
    Field style =
        entry.get("style").unlessNull().withKeys(List.of("color", "colour", "marker", "dash"));
    Field typed = style.get("color").isGiven() ? style.get("color") : style.get("colour");
    Optional<String> colour = typed.read(COLOUR);
    Optional<Marker> marker = word(style.get("marker"), Marker.class);
    Optional<Dash> dash = word(style.get("dash"), Dash.class);
    Optional<String> tex = entry.get("tex").unlessNull().read(TEX);
    return old ->
        new Look(
            old.method(),
            colour.orElse(old.colour()),
            marker.orElse(old.marker()),
            dash.orElse(old.dash()),
            tex.orElse(old.tex()));
  }

  private List<Integer> sizes(Field tables) {
    Field typed = tables.withKeys(List.of("sizes")).get("sizes").as("tables.sizes");
    return new FigureScope(planned)
        .sizes(typed.atMost(MOST_SIZES, "sizes"), Sizes.SIZE, "no series");
  }

  private static Optional<String> colour(String text) {
    String name = text.toLowerCase(Locale.ROOT);
    String code = Objects.requireNonNull(COLOURS.getOrDefault(name, name));
    return Optional.of(code.replaceFirst("^#(.)(.)(.)$", "#$1$1$2$2$3$3"))
        .filter(full -> full.matches("#[0-9a-f]{6}"));
  }

  /** Whether it would leave a figure's own LaTeX whole. */
  private static boolean isClosed(String tex) {
    String bare = tex.replaceAll("\\\\.", "x");
    int depth = 0;
    for (int i = 0; i < bare.length() && depth >= 0; i++) {
      depth += bare.charAt(i) == '{' ? 1 : bare.charAt(i) == '}' ? -1 : 0;
    }
    return depth == 0
        && tex.length() <= 1000
        && !tex.isBlank()
        && bare.chars().filter(c -> c == '$').count() % 2 == 0
        && bare.chars().noneMatch(c -> "%#&\\".indexOf(c) >= 0 || Character.isISOControl(c));
  }
}
