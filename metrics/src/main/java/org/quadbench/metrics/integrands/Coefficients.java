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

  /** A list, or {@code {harmonic: M}}. */
  static final ParameterType<Coefficients> TYPE =
      new ParameterType<>() {
        private final ParameterType<List<Double>> list =
            Types.list(Types.number("a number", c -> true));

        @Override
        public String allowed() {
          return "a list of at most "
              + Limits.BASIS_INDEX
              + " numbers, or {harmonic: M} for 1, 1/2, …, 1/M";
        }

        @Override
        public Coefficients read(Value value, Context context) {
          if (value instanceof Value.Entries mapping) {
            List<Value.Entry> entries = mapping.entries();
            if (entries.size() != 1 || !entries.get(0).key().text().equalsIgnoreCase("harmonic")) {
              throw new BadInput("must be " + allowed());
            }
            return harmonic(
                Types.integer(1, Limits.BASIS_INDEX).read(entries.get(0).value(), context));
          }
          List<Double> values = list.read(value, context);
          if (values.size() > Limits.BASIS_INDEX) {
            throw new BadInput("must be " + allowed());
          }
          return new Coefficients(list.write(values), values);
        }

        @Override
        public String write(Coefficients value) {
          return value.text();
        }

        @Override
        public boolean takesList() {
          return true;
        }
      };

  static Coefficients harmonic(int count) {
    return new Coefficients(
        "{harmonic: " + count + "}",
        IntStream.rangeClosed(1, count).mapToObj(m -> 1.0 / m).toList());
  }
}
