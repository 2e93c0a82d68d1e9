package org.quadbench.kernels.line;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Nodes;

/** Nodes on a line in increasing order, with the way back to the order that they came in. */
public final class SortedNodes {
  private final Precision precision;

  /** All nodes as they came; defined ones a rung up, so that their gaps have every digit. */
  private final Reals given;

  private final int[] order;
  private final boolean untouched;
  private final Reals x;

  private SortedNodes(Precision precision, Reals given, int[] order) {
    this.precision = precision;
    this.given = given;
    this.order = order;
    int same = 0;
    while (same < order.length && order[same] == same) {
      same++;
    }
    this.untouched = same == given.size();
    this.x = sorted(given);
  }

  /** The nodes, of which repeated ones keep their order. */
  public static SortedNodes onLine(Nodes nodes, Precision precision) {
    Reals x = coordinates(nodes, precision);
    return new SortedNodes(precision, x, Order.increasing(x.toDoubles()));
  }

  /** The same for nodes in [0, 1], where 1 is 0. */
  public static SortedNodes onCircle(Nodes nodes, Precision precision) {
    Reals x = coordinates(nodes, precision);
    double[] plain = x.toDoubles();
    if (Doubles.contains(plain, 1)) {
      x = x.minus(x.precision().of(Arrays.stream(plain).map(Math::floor).toArray()));
      plain = x.toDoubles();
    }
    return new SortedNodes(precision, x, Order.increasing(plain));
  }

  private static Reals coordinates(Nodes nodes, Precision precision) {
    return nodes.at(nodes.isDefined() ? precision.next() : precision).axis(0);
  }

  /** Only the first of each repeated node. */
  public SortedNodes distinct() {
    int[] kept = order.clone();
    int count = 1;
    for (int i = 1; i < order.length; i++) {
      if (x.at(i) != x.at(i - 1)) {
        kept[count++] = order[i];
      }
    }
    return count == order.length
        ? this
        : new SortedNodes(precision, given, Arrays.copyOf(kept, count));
  }

  /** How many they are. */
  public int size() {
    return order.length;
  }

  /** The coordinates, increasing. */
  public Reals coordinates() {
    return x.to(precision);
  }

  /** The N + 1 gaps from {@code lower} over all nodes to {@code upper}. */
  public Reals gaps(double lower, double upper) {
    Precision wide = x.precision();
    Reals ends = Reals.concat(List.of(x, wide.of(upper)));
    return ends.minus(Reals.concat(List.of(wide.of(lower), x))).to(precision);
  }

  /** The N gaps from each node to the next on a circle of length 1. */
  public Reals gapsAround() {
    int n = size();
    Reals closing = x.slice(n - 1, n).negate().plus(1).plus(x.slice(0, 1));
    return Reals.concat(List.of(x.slice(1, n).minus(x.slice(0, n - 1)), closing)).to(precision);
  }

  /** From one value for each node as they came to those of these nodes. */
  public Reals sorted(Reals values) {
    return untouched ? values : values.select(order);
  }

  /** The other way, with zero for the nodes that {@link #distinct} left out. */
  public Reals unsorted(Reals values) {
    return untouched ? values : values.spread(order, given.size());
  }
}
