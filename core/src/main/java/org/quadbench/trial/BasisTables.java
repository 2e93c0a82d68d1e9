package org.quadbench.trial;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.numerics.linear.Solution;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Work;

/** A basis on one node set, shared by all kernels with that basis. */
final class BasisTables {
  /** Functions from this index on, and sums that may cancel, are computed one rung up. */
  private static final int LOW_INDEX = 32;

  private record Key(List<Integer> indices, int bits) {}

  private record Size(int count, int bits) {}

  private final Kernel kernel;
  private final Basis basis;
  private final Trials trials;
  private final Map<Size, Matrix> matrices = new LinkedHashMap<>();
  private final Map<Key, List<Reals>> functions = new LinkedHashMap<>();

  BasisTables(Kernel kernel, Trials trials) {
    this.kernel = kernel;
    this.basis = kernel.require(Capability.BASIS);
    this.trials = trials;
  }

  /** Whether these tables are that kernel's too. */
  boolean serve(Kernel other) {
    return other.precise() == kernel.precise()
        && other.find(Capability.BASIS).filter(basis::equals).isPresent();
  }

  Matrix matrix(int count, Precision precision) {
    Cap.onFactorisation(trials.nodes.size(), precision);
    return matrices.computeIfAbsent(
        new Size(count, precision.bits()),
        size ->
            new Matrix(
                () -> rows(count, precision),
                KernelRounding.epsilon(kernel, precision),
                count == trials.nodes.size() && exact()
                    ? basis.interpolation(trials.points(precision)).map(BasisTables::remembering)
                    : Optional.empty()));
  }

  private List<Reals> rows(int count, Precision precision) {
    List<Reals> rows = blurred(basis.first(count, trials.points(forNodes(precision))));
    return rows.stream().map(row -> row.to(precision)).toList();
  }

  /** Each kernel with this basis asks for the same solutions. */
  private static Function<Reals, Solution> remembering(Function<Reals, Solution> solve) {
    List<Map.Entry<Reals, Solution>> known = new ArrayList<>();
    return c -> {
      for (Map.Entry<Reals, Solution> entry : known) {
        if (same(entry.getKey(), c)) {
          return entry.getValue();
        }
      }
      Solution solution = solve.apply(c);
      known.add(Map.entry(c, solution));
      return solution;
    };
  }

  private static boolean same(Reals a, Reals b) {
    return a.precision().equals(Precision.DOUBLE)
        && Arrays.equals(Storage.high(a), Storage.high(b));
  }

  /** Whether nodes and functions are exact, as the short cuts of a basis assume. */
  private boolean exact() {
    return !trials.nodes.isDefined() && kernel.precise();
  }

  /** Σ φ_m², for a few nodes at a time, so that Φ is never held. */
  Reals intensity(int count, Precision precision) {
    Cap.onKernelValues(trials.nodes.size(), precision);
    Points x = trials.points(forNodes(precision));
    List<Reals> parts = new ArrayList<>();
    for (int from = 0; from < x.size(); from += Work.INTENSITY_BLOCK) {
      Points block = x.slice(from, Math.min(x.size(), from + Work.INTENSITY_BLOCK));
      parts.add(basis.intensity(count, block).to(precision));
    }
    Reals sum = KernelRounding.of(kernel, Reals.concat(parts));
    // A zero in doubles may have underflowed. One in arbitrary precision stays on every rung.
    if (precision.arbitrary() && IntStream.range(0, sum.size()).anyMatch(sum::isZero)) {
      throw new Imprecise("the basis functions vanish at a node", -1, true);
    }
    return sum;
  }

  /** Φᵀ diag(γ) Φ. */
  Symmetric weightedGram(Reals gamma) {
    Precision precision = gamma.precision();
    Cap.onFactorisation(trials.nodes.size(), precision);
    Optional<Symmetric> fast = fastGram(gamma);
    if (fast.isPresent()) {
      return fast.get();
    }
    Matrix phi = matrix(gamma.size(), precision);
    Symmetric product = phi.weightedGram(gamma);
    return precision.equals(Precision.DOUBLE_DOUBLE)
        ? fastGram(gamma.to(Precision.DOUBLE))
            .map(
                rough ->
                    product.refinedFrom(rough, w -> phi.transposeTimes(phi.times(w).times(gamma))))
            .orElse(product)
        : product;
  }

  private Optional<Symmetric> fastGram(Reals gamma) {
    return exact() ? basis.weightedGram(gamma, trials.points(gamma.precision())) : Optional.empty();
  }

  /** A basis function is steep, and would magnify the rounding of nodes that a formula defines. */
  private Precision forNodes(Precision precision) {
    return trials.nodes.isDefined() && kernel.precise() ? precision.next() : precision;
  }

  /**
   * Σ c_k φ_{indices[k]} at the nodes, right to a few units in the last place of {@code precision}.
   */
  Reals sum(List<Integer> indices, Function<Precision, Reals> c, Precision precision) {
    boolean mayCancel = indices.size() > 1 && precision.equals(Precision.DOUBLE);
    boolean plain =
        !kernel.precise() || (!mayCancel && indices.get(indices.size() - 1) < LOW_INDEX);
    Precision wide = plain ? forNodes(precision) : precision.next();
    List<Reals> rows =
        functions.computeIfAbsent(
            new Key(indices, wide.bits()),
            key -> blurred(basis.at(Ints.toArray(indices), trials.points(wide))));
    Reals coefficients = c.apply(wide);
    return (rows.size() == 1 && wide.equals(Precision.DOUBLE)
            ? rows.get(0).times(coefficients.at(0))
            : new Matrix(rows, wide.epsilon()).transposeTimes(coefficients))
        .to(precision);
  }

  private List<Reals> blurred(List<Reals> rows) {
    return kernel.precise()
        ? rows
        : rows.stream().map(row -> KernelRounding.of(kernel, row)).toList();
  }
}
