package org.quadbench.estimators;

import java.util.OptionalDouble;
import java.util.function.IntFunction;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Target;
import org.quadbench.spi.measure.NumericalSpectrum;
import org.quadbench.spi.measure.SummedEmbedding;

/** A target in a kernel's eigenbasis, for the exact means over determinantal nodes. */
final class Expansion {
  private static final Precision WIDE = new Precision(192);

  /** The most terms of an infinite expansion to sum. */
  private static final int MOST_TERMS = 1 << 15;

  private final Kernel kernel;
  private final Target target;

  Expansion(Kernel kernel, Target target) {
    this.kernel = kernel;
    this.target = target.isOne() && startsWithOne(kernel) ? Target.basisFunction(1) : target;
  }

  /** Whether g lies in the span of the first n functions. */
  boolean endsWithin(int n) {
    return !target.isOne() && target.terms().get(target.terms().size() - 1).index() < n;
  }

  /** Whether g = 1, under either of its names. */
  boolean isConstant() {
    return target.isOne()
        || (target.terms().equals(Target.basisFunction(1).terms()) && startsWithOne(kernel));
  }

  private static boolean startsWithOne(Kernel kernel) {
    return kernel.find(Capability.BASIS).filter(Basis::startsWithOne).isPresent();
  }

  /** ‖μ_g‖², in doubles. */
  static double squaredNorm(Kernel kernel, Target g) {
    Real norm =
        g.isOne()
            ? kernel.require(Capability.EMBEDDING).squaredNorm(Precision.DOUBLE)
            : new Expansion(kernel, g)
                .sum(0, m -> kernel.require(Capability.SPECTRUM).eigenvalue(m, WIDE));
    return norm.doubleValue();
  }

  /** r_N Σ_{n≤N} g_n² + Σ_{m>N} σ_m g_m², for ez on the DPP (Belhadji 2021, Theorem 3). */
  OptionalDouble interpolationError(int n) {
    if (!exists(n)) {
      return OptionalDouble.empty();
    }
    Real tail = kernel.require(Capability.SPECTRUM).tail(n, 1, WIDE);
    return established(sum(n, m -> m < n ? tail : eigenvalue(m)).plus(beyond(n)));
  }

  /** Σ g_m² σ_m E_N(σ without σ_m)/E_N(σ), for okq on volume sampling (Belhadji et al. 2020). */
  OptionalDouble volumeError(int n) {
    if (!exists(n)) {
      return OptionalDouble.empty();
    }
    Exclusion exclusion = new Exclusion(kernel.require(Capability.SPECTRUM), n);
    for (int most = n + 8; most < MOST_TERMS + 2 * n; most *= 2) {
      int count = Math.min(most, length());
      // Indices past the count are taken as always left out.
      Real beyond = beyond(count);
      Real mean = sum(count, m -> eigenvalue(m).times(exclusion.of(m))).plus(beyond);
      double tolerance = count == length() ? 1e-4 : 1e-11;
      if (beyond.times(exclusion.odds(count)).compareTo(mean.times(tolerance)) <= 0) {
        return established(mean);
      }
    }
    return OptionalDouble.empty();
  }

  private boolean exists(int n) {
    return kernel.find(Capability.BASIS).isPresent()
        && kernel.find(Capability.SPECTRUM).isPresent()
        && n < length()
        && (!target.isOne() || kernel.find(Capability.EMBEDDING).isPresent());
  }

  private int length() {
    return NumericalSpectrum.length(kernel.require(Capability.SPECTRUM));
  }

  private Real eigenvalue(int m) {
    return kernel.require(Capability.SPECTRUM).eigenvalue(m, WIDE);
  }

  /** Σ g_m²·factor(m) over all terms of a finite target, or over the first {@code count} of 1. */
  private Real sum(int count, IntFunction<Real> factor) {
    Real sum = WIDE.real(0);
    for (Target.Term term : target.terms()) {
      sum =
          sum.plus(factor.apply(term.index()).times(term.coefficient()).times(term.coefficient()));
    }
    if (target.isOne()) {
      Reals g = kernel.require(Capability.BASIS).coefficientsOfOne(count, WIDE);
      for (int m = 0; m < count; m++) {
        sum = g.isZero(m) ? sum : sum.plus(factor.apply(m).times(g.get(m).pow(2)));
      }
    }
    return sum;
  }

  /** The Σ σ_m g_m² that {@link #sum} leaves out: ‖μ_1‖² less its head, to far below σ_count. */
  private Real beyond(int count) {
    if (!target.isOne()) {
      return WIDE.real(0);
    }
    Precision precision =
        new Precision((int) Math.min(1300, 192 + Math.max(0, -eigenvalue(count).magnitude())));
    Reals g = kernel.require(Capability.BASIS).coefficientsOfOne(count, precision);
    Real head = kernel.require(Capability.SPECTRUM).first(count, precision).dot(g.times(g)).get(0);
    Embedding embedding = kernel.require(Capability.EMBEDDING);
    return embedding
        .squaredNorm(embedding instanceof SummedEmbedding ? Precision.DOUBLE : precision)
        .minus(head)
        .abs();
  }

  /**
   * Empty where the mean is below the doubles, or lost in the rounding of a kernel that has only
   * them, or in the error of a computed spectrum.
   */
  private OptionalDouble established(Real mean) {
    double least =
        target.isOne() && !kernel.precise()
            ? 1e-6 * eigenvalue(0).doubleValue()
            : Double.MIN_NORMAL;
    boolean known =
        !(kernel.require(Capability.SPECTRUM) instanceof NumericalSpectrum numerical)
            || numerical.establishes(mean.doubleValue());
    return known && mean.doubleValue() >= least
        ? OptionalDouble.of(mean.doubleValue())
        : OptionalDouble.empty();
  }
}
