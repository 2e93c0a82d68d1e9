package org.quadbench.suite;

import java.util.List;
import java.util.Optional;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Limits;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Target;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Field;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Yaml;

/** Reads targets: {@code one}, {@code e7} or {@code {coefficients: [1, 0, 0.5]}}. */
public final class Targets {
  private static final ParameterType<Target> NAMED =
      Types.scalar(
          "one, e1 to e" + Limits.BASIS_INDEX + ", or {coefficients: [1, 0, 0.5]}",
          Targets::named,
          Target::text);
  private static final ParameterType<List<Double>> NUMBERS =
      Types.list(Types.number("a number", x -> true));
  private static final ParameterType<Target> SUM =
      Types.of(
          NUMBERS.allowed(), (value, context) -> sum(NUMBERS.read(value, context)), Target::text);

  private Targets() {}

  /** One target, written as in a suite. */
  public static Target parse(String text) {
    String where = "'" + text + "'";
    Mistakes mistakes = new Mistakes(where);
    List<Target> targets = read(new Field("target", Yaml.parse(where, text), mistakes));
    mistakes.raise();
    if (targets.size() != 1) {
      throw new BadInput(where + " sweeps over " + targets.size() + " targets, and one is needed");
    }
    return targets.get(0);
  }

  /** The targets of one entry; a list of lists of coefficients gives several. */
  static List<Target> read(Field target) {
    if (target.value().entries().isEmpty()) {
      return target.read(NAMED).stream().toList();
    }
    Field given = target.withKeys(List.of("coefficients")).get("coefficients");
    List<Field> items = given.items();
    boolean sweeps =
        !items.isEmpty() && items.stream().allMatch(item -> item.value() instanceof Value.Items);
    return (sweeps ? items : List.of(given))
        .stream().flatMap(list -> list.read(SUM).stream()).toList();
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

  private static Target sum(List<Double> coefficients) {
    if (coefficients.size() > Limits.BASIS_INDEX) {
      throw new BadInput("has more than the limit of " + Limits.BASIS_INDEX + " numbers");
    }
    return Target.of(coefficients);
  }
}
