package org.quadbench.acceptance.values;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;

/**
 * Draws plugins with arguments from all that their parameters allow. It knows no plugin: it
 * proposes values from the words and numbers in a type's description, and keeps what the type
 * reads.
 */
final class RandomChoices {
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\w.])-?\\d+(\\.\\d+)?(e-?\\d+)?(?!\\w)");
  private static final Pattern WORD = Pattern.compile("[A-Za-z][\\w-]*");
  private static final Pattern KEY = Pattern.compile("\\{([\\w-]+): ");
  private static final int PROPOSALS = 60;

  /** A file is not drawn. Every parameter that takes one gets this table. */
  private static final String TABLE = "src/test/resources/reference/nodes/square-40.csv";

  private final Catalogue catalogue;
  private final Rng rng;
  private final List<Choice<?>> drawn = new ArrayList<>();

  RandomChoices(Catalogue catalogue, Rng rng) {
    this.catalogue = catalogue;
    this.rng = rng;
  }

  /** Every choice so far, those within others included. */
  List<Choice<?>> drawn() {
    return drawn;
  }

  /** Any plugin of this kind, with a list for each axis now and then. */
  <T> Choice<T> of(Kind<T> kind, int dimension) {
    return of(pick(catalogue.definitions(kind)), dimension);
  }

  <T> Choice<T> of(Definition<T> definition, int dimension) {
    Map<String, String> arguments = new LinkedHashMap<>();
    for (Parameter<?> parameter : definition.parameters()) {
      if (parameter.name().equals("dimension")) {
        arguments.put(parameter.name(), Integer.toString(dimension));
      } else if (parameter.fallback().isEmpty() || rng.nextInt(4) > 0) {
        value(parameter, dimension).ifPresent(text -> arguments.put(parameter.name(), text));
      }
    }
    String text =
        arguments.entrySet().stream()
            .map(entry -> entry.getKey() + ": " + entry.getValue())
            .collect(Collectors.joining(", ", definition.name() + ": {", "}"));
    Choice<T> choice = catalogue.choice(definition.kind(), text);
    drawn.add(choice);
    return choice;
  }

  <T> T pick(List<T> items) {
    return items.get(rng.nextInt(items.size()));
  }

  /** Between two positive numbers, evenly in the logarithm. */
  double logUniform(double from, double to) {
    return Math.exp(Math.log(from) + rng.uniform() * (Math.log(to) - Math.log(from)));
  }

  private Optional<String> value(Parameter<?> parameter, int dimension) {
    String allowed = parameter.type().allowed();
    for (Kind<?> kind : Kind.all()) {
      if (allowed.startsWith("the name of one " + kind)) {
        return Optional.of("{" + withArguments(of(kind, dimension)) + "}");
      }
    }
    if (allowed.startsWith("a path")) {
      return Optional.of(TABLE);
    }
    if (allowed.contains("[[") && dimension > 1 && dimension <= 8 && rng.nextInt(2) == 0) {
      List<String> each =
          Stream.generate(() -> accepted(parameter, () -> number(allowed)))
              .limit(dimension)
              .flatMap(Optional::stream)
              .toList();
      return each.size() == dimension ? Optional.of("[" + each + "]") : Optional.empty();
    }
    return accepted(parameter, () -> proposal(allowed));
  }

  private static String withArguments(Choice<?> choice) {
    return choice.text().contains(":") ? choice.text() : choice.text() + ": {}";
  }

  private Optional<String> accepted(Parameter<?> parameter, Supplier<String> proposals) {
    Catalogue alone =
        Catalogue.of(
            List.of(
                Definition.of(Kind.FORMAT, "probe", "", given -> (report, out) -> {})
                    .taking(parameter)));
    for (int attempt = 0; attempt < PROPOSALS; attempt++) {
      String text = proposals.get();
      try {
        alone.choice(Kind.FORMAT, "probe: {" + parameter.name() + ": " + text + "}");
        return Optional.of(text);
      } catch (BadInput refused) {
        // The next proposal may be allowed.
      }
    }
    return Optional.empty();
  }

  private String proposal(String allowed) {
    List<String> keys = KEY.matcher(allowed).results().map(key -> key.group(1)).toList();
    return switch (rng.nextInt(8)) {
      case 0, 1 -> pick(WORD.matcher(allowed).results().map(word -> word.group()).toList());
      case 2 -> keys.isEmpty() ? "" + number(allowed) : "{" + pick(keys) + ": " + number("") + "}";
      case 3 -> pick(List.of(1 + rng.nextInt(4) + "N", "N+" + rng.nextInt(20)));
      case 4 -> Stream.generate(() -> number("")).limit(1 + rng.nextInt(6)).toList().toString();
      default -> number(allowed);
    };
  }

  /** An end of the range, a number just inside one, or one of any size between them. */
  private String number(String allowed) {
    double[] named =
        NUMBER.matcher(allowed).results().mapToDouble(m -> Double.parseDouble(m.group())).toArray();
    double end = named.length == 0 ? 0 : named[rng.nextInt(named.length)];
    double sign = rng.nextInt(4) == 0 ? -1 : 1;
    double x =
        switch (rng.nextInt(10)) {
          case 0 -> end;
          case 1 -> end + (rng.nextInt(2) == 0 ? 1 : -1) * logUniform(1e-16, 1);
          case 2 -> sign * logUniform(1e-300, 1e300);
          case 3, 4 -> sign * logUniform(1e-10, 1e10);
          case 5, 6 -> Math.floor(logUniform(1, 40));
          default -> sign * logUniform(0.03, 30);
        };
    return Decimal.of(x);
  }
}
