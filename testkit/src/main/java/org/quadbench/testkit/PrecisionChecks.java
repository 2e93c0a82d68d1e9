package org.quadbench.testkit;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;

/** Checks a kernel's promise that its formulas are as accurate as they are asked to be. */
final class PrecisionChecks {
  private static final Precision REFERENCE = new Precision(384);

  private PrecisionChecks() {}

  static void run(Kernel kernel) {
    Nodes nodes = Probes.nodes(kernel.measure(), 4);
    int[] others = {1, 2, 3, 0};
    kernel
        .find(Capability.VALUES)
        .ifPresent(k -> compare("the kernel", nodes, x -> k.at(x, x.select(others))));
    kernel.find(Capability.EMBEDDING).ifPresent(mean -> compare("the embedding", nodes, mean::at));
    kernel
        .find(Capability.BASIS)
        .ifPresent(basis -> compare("the basis", nodes, x -> basis.first(5, x).get(4)));
  }

  private static void compare(String what, Nodes nodes, Function<Points, Reals> formula) {
    Points x = nodes.at(REFERENCE);
    Reals exact = formula.apply(x);
    double size = exact.abs().sum().at(0);
    for (Precision low = Precision.DOUBLE; !low.equals(REFERENCE); low = low.next()) {
      double error = formula.apply(nodes.at(low)).to(REFERENCE).minus(exact).abs().sum().at(0);
      Check.requireClose(
          "the error of " + what + " at " + low.bits() + " bits",
          error,
          0,
          1e4 * low.epsilon() * (1 + size));
    }
    // A formula in doubles agrees with itself on every rung, but cannot see so small a move.
    // Each axis moves by a share of its own, since a kernel may depend on directions alone.
    Points moved =
        new Points(
            IntStream.range(0, x.axes().size())
                .mapToObj(a -> x.axis(a).minus(x.axis(a).times((a + 1) * 0x1p-80)))
                .toList());
    boolean constant = Arrays.stream(exact.toDoubles()).distinct().count() == 1;
    Check.require(
        constant || formula.apply(moved).minus(exact).abs().sum().at(0) > 0,
        what + " is computed in doubles, although the kernel promises any precision");
  }
}
