package org.quadbench.spi;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/** The embedding of the measure, μ_1(x) = ∫ k(x,y) dω(y). */
public interface Embedding {
  /** μ_1 at each point. */
  Reals at(Points x);

  /** ‖μ_1‖² = ∬ k dω dω. */
  Real squaredNorm(Precision precision);

  /** ∫ k(x,x) dω, where it is known. */
  default Optional<Real> trace(Precision precision) {
    return Optional.empty();
  }

  /** From formulas at any precision. The norm is computed once for each. */
  static Embedding of(
      Function<Points, Reals> mean,
      Function<Precision, Real> squaredNorm,
      Function<Precision, Real> trace) {
    Cached<Real> norms = new Cached<>(squaredNorm);
    return new Embedding() {
      @Override
      public Reals at(Points x) {
        return mean.apply(x);
      }

      @Override
      public Real squaredNorm(Precision precision) {
        return norms.at(precision);
      }

      @Override
      public Optional<Real> trace(Precision precision) {
        return Optional.of(trace.apply(precision));
      }
    };
  }

  /** From a formula in doubles. */
  static Embedding ofDoubles(ToDoubleFunction<double[]> mean, double squaredNorm) {
    return new Embedding() {
      @Override
      public Reals at(Points x) {
        return x.map(mean);
      }

      @Override
      public Real squaredNorm(Precision precision) {
        return precision.real(squaredNorm);
      }
    };
  }
}
