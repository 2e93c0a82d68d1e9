package org.quadbench.samplers.lattice;

import com.google.common.math.IntMath;
import java.util.List;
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
  private static final String ALLOWED = "a list of positive integers or {path: FILE}";

  static final GivenVector NONE = new GivenVector("cbc", List.of(), 0);

  static final ParameterType<GivenVector> TYPE =
      Types.orWord(
          Types.takingList(ALLOWED, GivenVector::read, GivenVector::text), NONE.text, NONE);

  private static GivenVector read(Value value, ParameterType.Context context) {
    if (value instanceof Value.Entries mapping) {
      List<Value.Entry> entries = mapping.entries();
      if (entries.size() != 1 || !entries.get(0).key().text().equalsIgnoreCase("path")) {
        throw new BadInput("must be " + ALLOWED);
      }
      return new VectorFile(Types.file().read(entries.get(0).value(), context)).read();
    }

    ParameterType<List<Integer>> list = Types.list(Types.integer(1, Integer.MAX_VALUE));
    List<Integer> z = list.read(value, context);
    return new GivenVector(list.write(z), z, Integer.MAX_VALUE);
  }

  boolean isGiven() {
    return !components.isEmpty();
  }

  /** A longer vector serves, by its first components. */
  void requireAxes(int dimension) {
    if (isGiven() && components.size() < dimension) {
      String end = "it ends at axis " + components.size() + " of " + dimension;
      throw new NotApplicable("has a vector that is too short: " + end);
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
