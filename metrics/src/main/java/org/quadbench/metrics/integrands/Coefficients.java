package org.quadbench.metrics.integrands;

import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Limits;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;

/** The coefficients of a sum of basis functions, with the YAML that gives them. */
record Coefficients(String text, List<Double> values) {

  private static final ParameterType<List<Double>> LIST =
      Types.list(Types.number("a number", c -> true));
  private static final String ALLOWED =
      "a list of at most " + Limits.BASIS_INDEX + " numbers, or {harmonic: M} for 1, 1/2, …, 1/M";
  static final ParameterType<Coefficients> TYPE =
      Types.takingList(ALLOWED, Coefficients::read, Coefficients::text);

  private static Coefficients read(Value value, ParameterType.Context context) {
    List<Value.Entry> entries = value.entries();
    if (entries.size() == 1 && entries.get(0).key().text().equalsIgnoreCase("harmonic")) {
      return harmonic(Types.integer(1, Limits.BASIS_INDEX).read(entries.get(0).value(), context));
    }
    if (value instanceof Value.Entries || value.items().size() > Limits.BASIS_INDEX) {
      throw new BadInput("must be " + ALLOWED);
    }
    List<Double> values = LIST.read(value, context);
    return new Coefficients(LIST.write(values), values);
  }

  static Coefficients harmonic(int count) {
    return new Coefficients(
        "{harmonic: " + count + "}",
        IntStream.rangeClosed(1, count).mapToObj(m -> 1.0 / m).toList());
  }
}
