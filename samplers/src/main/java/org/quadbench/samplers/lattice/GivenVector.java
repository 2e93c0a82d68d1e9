package org.quadbench.samplers.lattice;

import com.google.common.math.IntMath;
import java.util.List;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;

/**
 * A generating vector that the user typed or named, or {@link #NONE}.
 *
 * @param text the YAML that gives it
 * @param largest the largest N that it was built for
 */
record GivenVector(String text, List<Integer> components, int largest) {
  static final GivenVector NONE = new GivenVector("cbc", List.of(), 0);

  static final ParameterType<GivenVector> TYPE =
      new ParameterType<>() {
        private final ParameterType<List<Integer>> list =
            Types.list(Types.integer(1, Integer.MAX_VALUE));

        @Override
        public String allowed() {
          return "cbc, a list of positive integers, or {path: FILE}";
        }

        @Override
        public GivenVector read(Value value, Context context) {
          if (value instanceof Value.Entries mapping) {
            List<Value.Entry> entries = mapping.entries();
            if (entries.size() != 1 || !entries.get(0).key().text().equalsIgnoreCase("path")) {
              throw new BadInput("must be " + allowed());
            }
            return VectorFile.read(Types.file().read(entries.get(0).value(), context));
          }
          if (value instanceof Value.Text word && Double.isNaN(Decimal.read(word.text().strip()))) {
            if (!word.text().strip().equalsIgnoreCase(NONE.text)) {
              throw new BadInput("must be " + allowed() + ", not '" + word.text() + "'");
            }
            return NONE;
          }
          List<Integer> z = list.read(value, context);
          return new GivenVector(list.write(z), z, Integer.MAX_VALUE);
        }

        @Override
        public String write(GivenVector value) {
          return value.text();
        }

        @Override
        public boolean takesList() {
          return true;
        }
      };

  boolean isGiven() {
    return !components.isEmpty();
  }

  /** A longer vector serves, by its first components. */
  void requireAxes(int dimension) {
    if (isGiven() && components.size() < dimension) {
      throw new NotApplicable(
          "has a vector that is too short: it ends at axis "
              + components.size()
              + " of "
              + dimension);
    }
  }

  /**
   * The first components modulo N, or {@link NotApplicable} if they give no lattice of that size.
   */
  List<Integer> modulo(int n, int dimension) {
    if (n > largest) {
      throw new NotApplicable("has a vector that was built for N up to " + largest);
    }
    for (int z : components.subList(0, dimension)) {
      if (IntMath.gcd(z, n) != 1) {
        throw new NotApplicable("needs an N that is coprime to its vector's component " + z);
      }
    }
    return components.stream().limit(dimension).map(z -> z % n).toList();
  }
}
