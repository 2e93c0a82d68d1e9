package org.quadbench.samplers.file;

import com.google.common.collect.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.Arguments;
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

  /**
   * The sets with their weights as {@code normalise} says, or a refusal if it is needed and not
   * given.
   */
  static List<Nodes> settle(List<NodeSet> sets, Arguments given) {
    List<Nodes> nodes = sets.stream().map(NodeSet::nodes).toList();
    boolean weighted = nodes.get(0).isWeighted();
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i).isWeighted() != weighted) {
        throw sets.get(i).mistake("of the files, some have weights and some have none");
      }
    }
    Optional<Boolean> normalise = given.get(FileSampler.NORMALISE);
    if (weighted && normalise.isEmpty()) {
      refuseTextbookMasses(
          nodes,
          sets,
          given.get(FileSampler.DOMAIN).map(ends -> ends.get(1) - ends.get(0)).orElse(1.0));
    }
    return normalise.orElse(false)
        ? Streams.zip(nodes.stream(), sets.stream(), WeightSums::normalised).toList()
        : nodes;
  }

  private static Nodes normalised(Nodes nodes, NodeSet set) {
    double[] w =
        nodes.weights().orElseThrow(() -> set.mistake("there are no weights to normalise"));
    double sum = sum(nodes);
    if (!(sum > EQUAL * Arrays.stream(w).map(Math::abs).sum())) {
      throw set.mistake("the weights sum to %s, and cannot be normalised", Decimal.of(sum, 6));
    }
    return nodes.withWeights(Arrays.stream(w).map(weight -> weight / sum).toArray());
  }

  /** The file's nodes are on a cube with this side. */
  private static void refuseTextbookMasses(List<Nodes> nodes, List<NodeSet> sets, double side) {
    long near = nodes.stream().filter(set -> mass(set, NEAR, side).isPresent()).count();
    for (int i = 0; i < nodes.size() && near > 0; i++) {
      Optional<Mass> mass = mass(nodes.get(i), 2 * near >= nodes.size() ? NEAR : EQUAL, side);
      if (mass.isPresent()) {
        throw sets.get(i)
            .mistake(
                "the weights of the set that starts here sum to %s, which is %s, and the measure"
                    + " has mass 1; add normalise: true to divide them by their sum, or"
                    + " normalise: false to keep them",
                Decimal.of(sum(nodes.get(i)), 6), mass.get().name);
      }
    }
  }

  private static Optional<Mass> mass(Nodes nodes, double tolerance, double side) {
    int d = nodes.dimension();
    double sum = sum(nodes);
    return Stream.of(
            new Mass("the volume of the domain", StrictMath.pow(side, d)),
            new Mass("2^d", StrictMath.pow(2, d)),
            new Mass(
                "π^(d/2), the mass of exp(−|x|²), whose std is 0.7071067811865476",
                StrictMath.pow(Math.PI, d / 2.0)),
            new Mass("(2π)^(d/2)", StrictMath.pow(2 * Math.PI, d / 2.0)),
            new Mass("π^d", StrictMath.pow(Math.PI, d)),
            new Mass("4π", 4 * Math.PI),
            new Mass("the number of nodes", nodes.size()))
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
