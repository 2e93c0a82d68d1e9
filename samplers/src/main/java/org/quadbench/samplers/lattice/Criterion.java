package org.quadbench.samplers.lattice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.vocabulary.Capabilities;
import org.quadbench.vocabulary.KernelFactors;
import org.quadbench.vocabulary.PairMeans;
import org.quadbench.vocabulary.RankOneLattice;

/**
 * What a lattice is built for: e² = −1 + (1/N) Σ_i Π_j k_j({i z_j/N}), where k_j(t) = k_j(1 − t)
 * has the mean 1. A factor on k_j does not change which lattice is best.
 *
 * @param factors k_j on [0, ½]; axes with the same factor share the object
 * @param precise whether the factors, and their means, hold at any precision
 */
record Criterion(List<UnaryOperator<Reals>> factors, boolean precise) {
  /** Arbitrary precision is spent on at most this many terms, a second's work. */
  private static final int MOST_TERMS = 1 << 21;

  /**
   * The mean wce2 over shifts under a product kernel, up to a factor; empty for any other kernel.
   * Each k_j is the mean of the kernel's factor over pairs of points at the distance t.
   */
  static Optional<Criterion> of(Kernel kernel, boolean tent) {
    Memo<Kernel, UnaryOperator<Reals>> means = new Memo<>(axis -> overShifts(axis, tent));
    boolean precise = KernelFactors.offering(kernel, Capabilities.PAIR_MEANS).isPresent();
    return KernelFactors.offering(kernel, Capability.VALUES)
        .map(axes -> new Criterion(axes.stream().map(means::at).toList(), precise));
  }

  private static UnaryOperator<Reals> overShifts(Kernel axis, boolean tent) {
    Optional<PairMeans> means = axis.find(Capabilities.PAIR_MEANS);
    if (means.isEmpty()) {
      return new ShiftAverage(axis, tent);
    }
    Embedding embedding = axis.require(Capability.EMBEDDING);
    return t -> means.get().atShift(t, tent).times(embedding.squaredNorm(t.precision()).pow(-1));
  }

  /** The Korobov space of order 1 with the weights j⁻²: k_j = 1 + 2π² (t² − t + 1/6)/j². */
  static Criterion decaying(int dimension) {
    List<UnaryOperator<Reals>> factors = new ArrayList<>();
    for (int j = 1; j <= dimension; j++) {
      double scale = 2 * Math.PI * Math.PI / j / j;
      factors.add(t -> t.square().minus(t).times(scale).plus(1 + scale / 6));
    }
    return new Criterion(factors, false);
  }

  /** k_j(i/N) for 0 ≤ i ≤ N/2. */
  Reals table(int axis, int n, Precision precision) {
    return factors.get(axis).apply(RankOneLattice.distances(n, precision));
  }

  /** e² to nine digits, for a precise criterion; empty if that takes too high a precision. */
  Optional<Real> error(RankOneLattice lattice) {
    double terms = (double) lattice.size() * factors.size();
    for (Precision precision = Precision.DOUBLE;
        !precision.arbitrary()
            || (terms * precision.bits() <= 192.0 * MOST_TERMS && precision.bits() < 1000);
        precision = precision.next()) {
      Reals p = lattice.products(factors, precision);
      // No term is larger than the first.
      double rounding = 8.0 * factors.size() * precision.epsilon() * p.at(0);
      if (!(rounding < 1e280)) {
        break;
      }
      Real error = lattice.mean(p).plus(-1);
      if (rounding < 1e-9 * error.doubleValue()) {
        return Optional.of(error);
      }
    }
    return Optional.empty();
  }

  /** Whether an axis after the first has the factor of the one before. */
  boolean repeats(int axis) {
    return factors.get(axis).equals(factors.get(axis - 1));
  }
}
