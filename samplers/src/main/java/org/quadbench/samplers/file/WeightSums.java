package org.quadbench.samplers.file;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.Nodes;

/**
 * Every measure here has mass 1, and published rules often have another: Gauss-Legendre weights sum
 * to 2. Scored as they are, they give a plausible wrong error.
 */
final class WeightSums {
  /** Tables are printed to a few digits, and optimised weights only come near the mass. */
  private static final double NEAR = 1e-3;

  /** One of many random sets may come near by chance, but not this near. */
  private static final double EQUAL = 1e-12;

  private record Mass(String name, double value) {}

  private WeightSums() {}

  /** The sets with their weights as the format says, or a refusal if it says nothing and should. */
  static List<Nodes> settle(List<NodeSet> sets, NodeFormat format) {
    List<Nodes> nodes = new ArrayList<>(sets.stream().map(NodeSet::nodes).toList());
    boolean weighted = nodes.get(0).weights().isPresent();
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i).weights().isPresent() != weighted) {
        throw sets.get(i).mistake("of the files, some have weights and some have none");
      }
    }
    if (format.normalise().orElse(false)) {
      for (int i = 0; i < nodes.size(); i++) {
        nodes.set(i, normalised(nodes.get(i), sets.get(i)));
      }
    } else if (weighted && format.normalise().isEmpty()) {
      refuseTextbookMasses(nodes, sets, format);
    }
    return List.copyOf(nodes);
  }

  private static Nodes normalised(Nodes nodes, NodeSet set) {
    double[] w =
        nodes.weights().orElseThrow(() -> set.mistake("there are no weights to normalise"));
    double sum = sum(nodes);
    if (!(sum > EQUAL * Arrays.stream(w).map(Math::abs).sum())) {
      throw set.mistake("the weights sum to " + Decimal.of(sum, 6) + ", and cannot be normalised");
    }
    return nodes.withWeights(Arrays.stream(w).map(weight -> weight / sum).toArray());
  }

  private static void refuseTextbookMasses(
      List<Nodes> nodes, List<NodeSet> sets, NodeFormat format) {
    long near = nodes.stream().filter(set -> mass(set, NEAR, format).isPresent()).count();
    for (int i = 0; i < nodes.size() && near > 0; i++) {
      Optional<Mass> mass = mass(nodes.get(i), 2 * near >= nodes.size() ? NEAR : EQUAL, format);
      if (mass.isPresent()) {
        throw sets.get(i)
            .mistake(
                "the weights of the set that starts here sum to "
                    + Decimal.of(sum(nodes.get(i)), 6)
                    + ", which is "
                    + mass.get().name
                    + ", and the measure has mass 1; add normalise: true to divide them by their"
                    + " sum, or normalise: false to keep them");
      }
    }
  }

  private static Optional<Mass> mass(Nodes nodes, double tolerance, NodeFormat format) {
    int d = nodes.point(0).length;
    double side = format.domain().map(ends -> ends.get(1) - ends.get(0)).orElse(1.0);
    double sum = sum(nodes);
    return List.of(
            new Mass("the volume of the domain", StrictMath.pow(side, d)),
            new Mass("2^d", StrictMath.pow(2, d)),
            new Mass(
                "π^(d/2), the mass of exp(−|x|²), whose std is 0.7071067811865476",
                StrictMath.pow(Math.PI, d / 2.0)),
            new Mass("(2π)^(d/2)", StrictMath.pow(2 * Math.PI, d / 2.0)),
            new Mass("π^d", StrictMath.pow(Math.PI, d)),
            new Mass("4π", 4 * Math.PI),
            new Mass("the number of nodes", nodes.size()))
        .stream()
        .filter(mass -> mass.value != 1 && Math.abs(sum - mass.value) <= tolerance * mass.value)
        .findFirst();
  }

  /** A stream's sum is compensated in a way that differs between JDKs; this one is Kahan's. */
  private static double sum(Nodes nodes) {
    double sum = 0;
    double lost = 0;
    for (double weight : nodes.weights().orElseThrow()) {
      double term = weight - lost;
      double next = sum + term;
      lost = (next - sum) - term;
      sum = next;
    }
    return sum;
  }
}
