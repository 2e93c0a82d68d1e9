package org.quadbench.suite;

import java.util.List;
import java.util.Optional;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Target;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Yaml;

/** Reads targets: {@code one}, {@code e7} or {@code {coefficients: [1, 0, 0.5]}}. */
public final class Targets {
  private static final String ALLOWED =
      "one, e1 to e" + Limits.BASIS_INDEX + ", or {coefficients: [1, 0, 0.5]}";

  private Targets() {}

  /** One target, written as in a suite. */
  public static Target parse(String text) {
    String where = "'" + text + "'";
    Mistakes mistakes = new Mistakes(where);
    List<Target> targets = read(Yaml.parse(where, text), mistakes);
    mistakes.raise();
    if (targets.size() != 1) {
      throw new BadInput(where + " sweeps over " + targets.size() + " targets, and one is needed");
    }
    return targets.get(0);
  }

  /** The targets of one entry; a list of lists of coefficients gives several. */
  static List<Target> read(Value value, Mistakes mistakes) {
    if (!(value instanceof Value.Entries mapping) || mapping.entries().isEmpty()) {
      return mistakes
          .read(value, "target", Types.scalar(ALLOWED, Targets::named, Target::text))
          .stream()
          .toList();
    }
    Value given = mistakes.fields(value, "target", "coefficients").get("coefficients");
    if (given == null) {
      return List.of();
    }
    List<Value> items = Mistakes.items(given);
    boolean sweeps = !items.isEmpty() && items.stream().allMatch(Value.Items.class::isInstance);
    return (sweeps ? items : List.of(given))
        .stream()
            .flatMap(
                list ->
                    mistakes
                        .read(list, "coefficients", Types.list(Types.number("a number", x -> true)))
                        .flatMap(
                            numbers ->
                                mistakes.attempt(list, "coefficients", () -> combination(numbers)))
                        .stream())
            .toList();
  }

  private static Optional<Target> named(String text) {
    if (text.equalsIgnoreCase("one")) {
      return Optional.of(Target.ONE);
    }
    return Optional.of(text)
        .filter(name -> name.matches("[eE]\\d{1,9}"))
        .map(name -> Integer.parseInt(name.substring(1)))
        .filter(m -> m >= 1 && m <= Limits.BASIS_INDEX)
        .map(Target::basisFunction);
  }

  private static Target combination(List<Double> coefficients) {
    if (coefficients.size() > Limits.BASIS_INDEX) {
      throw new BadInput("has more than the limit of " + Limits.BASIS_INDEX + " numbers");
    }
    return Target.of(coefficients);
  }
}
