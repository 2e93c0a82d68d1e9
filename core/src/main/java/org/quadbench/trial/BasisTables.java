package org.quadbench.trial;

import com.google.common.primitives.Ints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;

/** A basis at a trial's nodes, shared by all kernels with that basis. */
final class BasisTables {
  /** Functions from this index on, and sums that may cancel, are computed one rung up. */
  private static final int LOW_INDEX = 32;

  private record Key(List<Integer> indices, int bits) {}

  private record Size(int count, int bits) {}

  private final Kernel kernel;
  private final Basis basis;
  private final Nodes nodes;
  private final Map<Size, Matrix> matrices = new LinkedHashMap<>();
  private final Map<Key, List<Reals>> functions = new LinkedHashMap<>();

  BasisTables(Kernel kernel, Nodes nodes) {
    this.kernel = kernel;
    this.basis = kernel.require(Capability.BASIS);
    this.nodes = nodes;
  }

  /** Whether these tables are that kernel's too. */
  boolean serve(Kernel other) {
    return other.precise() == kernel.precise()
        && other.find(Capability.BASIS).filter(basis::equals).isPresent();
  }

  Matrix matrix(int count, Precision precision) {
    return matrices.computeIfAbsent(
        new Size(count, precision.bits()),
        size ->
            new Matrix(
                blurred(basis.first(count, nodes.at(precision))),
                KernelRounding.epsilon(kernel, precision)));
  }

  /**
   * Σ c_k φ_{indices[k]} at the nodes, right to a few units in the last place of {@code precision}.
   */
  Reals sum(List<Integer> indices, Function<Precision, Reals> c, Precision precision) {
    boolean mayCancel = indices.size() > 1 && precision.equals(Precision.DOUBLE);
    boolean plain =
        !kernel.precise() || (!mayCancel && indices.get(indices.size() - 1) < LOW_INDEX);
    Precision wide = plain ? precision : precision.next();
    List<Reals> rows =
        functions.computeIfAbsent(
            new Key(indices, wide.bits()),
            key -> blurred(basis.at(Ints.toArray(indices), nodes.at(wide))));
    return new Matrix(rows, wide.epsilon()).transposeTimes(c.apply(wide)).to(precision);
  }

  private List<Reals> blurred(List<Reals> rows) {
    return kernel.precise()
        ? rows
        : rows.stream().map(row -> KernelRounding.of(kernel, row)).toList();
  }
}
