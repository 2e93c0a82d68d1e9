package org.quadbench.kernels.sobolev;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.quadbench.kernels.Kernels;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.gram.Gram;

/** The spline products and solves against the dense matrix at 192 bits. */
class CentredGramTest {
  private static final Precision WIDE = new Precision(192);

  @Property(seed = "1", tries = 60)
  void productsAndSolvesMatchTheMatrix(
      @ForAll @IntRange(min = 1, max = 4) int order, @ForAll @IntRange(min = 9, max = 40) int n) {
    Kernel kernel = Kernels.of("periodic-sobolev weight=0.5 order=" + order);
    double[][] x = Kernels.draws(kernel, n, "spline " + order + " " + n);
    Symmetric dense =
        Symmetric.of(Points.of(WIDE, x), kernel.require(Capability.VALUES)::at, WIDE.epsilon());
    Gram gram = kernel.grams().get(0).on(Nodes.of(x), Precision.DOUBLE).orElseThrow();
    Reals b =
        WIDE.of(Stream.of(x).mapToDouble(t -> 1 + t[0] * t[0] * (1 - t[0]) * (1 - t[0])).toArray());
    Reals w = gram.inverse().orElseThrow().apply(b.to(Precision.DOUBLE));
    Reals exact = dense.times(w.to(WIDE));
    double tolerance = 1e-13 * w.abs().sum().at(0);
    assertArrayEquals(b.toDoubles(), exact.toDoubles(), tolerance);
    Reals centred = exact.plus(w.to(WIDE).sum().get(0).negate());
    Gram.Form form = gram.form(w);
    assertArrayEquals(centred.toDoubles(), form.product().toDoubles(), tolerance);
    assertEquals(centred.dot(w.to(WIDE)).at(0), form.value().at(0), form.error() / 4);
  }
}
