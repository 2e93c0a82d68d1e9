package org.quadbench.reports.naming;

import static org.quadbench.reports.drawing.Text.formula;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.Facets;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.spi.Kind;

/** The values of parameters as a paper would print them. */
public final class Notation {
  private static final int LONGEST = 120;
  private static final List<String> SPELLED =
      List.of("alpha", "beta", "gamma", "lambda", "sigma", "tau");
  private static final String GREEK = "αβγλστ";
  private static final Pattern SEQUENCE =
      Pattern.compile("\\{(\\w+-power|polynomial|geometric): ([^ ]+)}");
  private static final String INTEGRAND = Facets.METRIC + "." + Kind.INTEGRAND;
  private static final String POWER = "-power";

  /** Switches that read better as what they make. */
  private static final ImmutableMap<String, String> PARTICIPLES =
      ImmutableMap.of("scramble", "scrambled", "shift", "shifted", "normalise", "normalised");

  private Notation() {}

  /**
   * A sequence that one number determines: σ^p, m^−a or q^m.
   *
   * @param form as a suite names it, such as sigma-power
   */
  public record Sequence(String form, double number) {
    /** The form that all these values have, if any. */
    public static Optional<Sequence> common(List<String> values) {
      Optional<Sequence> first = values.stream().flatMap(value -> of(value).stream()).findFirst();
      return first.filter(form -> values.stream().map(form::numberOf).allMatch(Double::isFinite));
    }

    /** The sequence that a value is, if any. */
    private static Optional<Sequence> of(String value) {
      Matcher match = SEQUENCE.matcher(value);
      double number = match.matches() ? Decimal.read(match.group(2)) : Double.NaN;
      return Double.isFinite(number)
          ? Optional.of(new Sequence(match.group(1), number))
          : Optional.empty();
    }

    /** The number that makes this form equal a value, such as 1 for sigma as a power; else NaN. */
    public double numberOf(String value) {
      if (value.equals("one")) {
        return form.equals("geometric") ? 1 : 0;
      }
      Optional<Sequence> alike = of(value).filter(other -> other.form.equals(form));
      return form.equals(value + POWER) ? 1 : alike.map(Sequence::number).orElse(Double.NaN);
    }

    /** Its number as a variable: "p in γ = σ^p". */
    public Text variable(String parameter) {
      Text letter =
          formula(form.endsWith(POWER) ? "$p$" : form.equals("geometric") ? "$q$" : "$a$");
      return formula("@ in @ = @", letter, parameter(parameter), with(letter, parameter));
    }

    private Text with(Text number, String parameter) {
      // γ runs over the basis functions m, and other sequences over the axes j.
      Text index = formula(parameter.endsWith("gamma") ? "$m$" : "$j$");
      Text negated =
          number.toString().startsWith("−") ? Numerals.of(-this.number, 15) : formula("−@", number);
      return switch (form) {
        case "polynomial" -> formula("@^{@}", index, negated);
        case "geometric" ->
            formula(number.toString().contains("×") ? "(@)^{@}" : "@^{@}", number, index);
        default -> formula("@^{@}", letter(form.replace(POWER, "")), number);
      };
    }
  }

  /** A parameter without its plugin. */
  public static String parameter(String facet) {
    return letter(facet.substring(facet.lastIndexOf('.') + 1));
  }

  private static String letter(String word) {
    int at = SPELLED.indexOf(word);
    return at < 0 ? word : GREEK.substring(at, at + 1);
  }

  /** A metric's name in words: wce2 is wce², and weight-norm is weight norm. */
  static Text metric(String name) {
    String words = name.replace('-', ' ');
    int last = words.length() - 1;
    return words.matches(".*\\p{L}\\d")
        ? formula("@^{@}", words.substring(0, last), words.substring(last))
        : Text.of(words);
  }

  /** A target without its symbol g. */
  public static Text target(String text) {
    return text.matches("e\\d+")
        ? formula("$e_{@}$", text.substring(1))
        : value(Facets.TARGET, text, true);
  }

  /**
   * A parameter's value.
   *
   * @param brief whether a list of numbers may be rounded, and its middle left out
   */
  public static Text value(String parameter, String value, boolean brief) {
    double number = value.equals("one") ? 1 : Decimal.read(value);
    if (!Double.isNaN(number)) {
      return Numerals.of(number, 15);
    }
    return Sequence.of(value)
        .map(sequence -> sequence.with(Numerals.of(sequence.number, 15), parameter))
        .or(() -> numbers(value, brief))
        .or(() -> integrand(parameter, value, brief))
        .orElseGet(() -> words(value));
  }

  /** An integrand with arguments of its own: "genz-gaussian (a = 3)". */
  private static Optional<Text> integrand(String parameter, String value, boolean brief) {
    if (!parameter.equals(INTEGRAND) || !value.contains(": {")) {
      return Optional.empty();
    }
    List<Text> arguments = new ArrayList<>();
    String name = Facets.plugin(value, (key, given) -> arguments.add(argument(key, given, brief)));
    return Optional.of(Text.of(name).aside(Text.join(", ", arguments)));
  }

  private static Optional<Text> numbers(String value, boolean brief) {
    if (!value.startsWith("[") || !value.endsWith("]")) {
      return Optional.empty();
    }
    List<String> items = Splitter.on(", ").splitToList(value.substring(1, value.length() - 1));
    List<Double> numbers = items.stream().map(Decimal::read).toList();
    if (numbers.contains(Double.NaN) || (!brief && value.length() > LONGEST)) {
      return Optional.empty();
    }
    List<Text> shown = numbers.stream().map(number -> Numerals.of(number, brief ? 3 : 15)).toList();
    return Optional.of(
        formula("(@)", brief && shown.size() > 4 ? Text.abridged(shown) : Text.join(", ", shown)));
  }

  private static Text words(String value) {
    String bare =
        value.startsWith("{") && value.endsWith("}")
            ? value.substring(1, value.length() - 1).replace(": ", " ")
            : letter(value);
    return Text.of(
        bare.codePointCount(0, bare.length()) > LONGEST
            ? bare.substring(0, bare.offsetByCodePoints(0, LONGEST)) + "…"
            : bare);
  }

  /** A parameter with its value: "order 2", "γ = σ²" or "scrambled". */
  static Text argument(String parameter, String value, boolean brief) {
    String name = parameter(parameter);
    // An integrand names itself.
    if (parameter.equals(INTEGRAND) && !value.equals(Facets.ABSENT)) {
      return value(parameter, value, brief);
    }
    return switch (value) {
      case "true" -> Text.of(Objects.requireNonNull(PARTICIPLES.getOrDefault(name, name)));
      case "false", Facets.ABSENT ->
          Text.of(PARTICIPLES.containsKey(name) ? "not " + PARTICIPLES.get(name) : "no " + name);
      default -> {
        // "order 2" and "rank 2N" read well, but "γ σ" and "method auto" do not.
        boolean quantity = name.length() > 1 && value.matches("[-\\d.N][-+\\d.eN]*");
        yield formula(quantity ? "@ @" : "@ = @", name, value(parameter, value, brief));
      }
    };
  }
}
