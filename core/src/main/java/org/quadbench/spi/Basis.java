package org.quadbench.spi;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.linear.Solution;
import org.quadbench.numerics.linear.Symmetric;

/**
 * An orthonormal basis of L²(ω); with a {@link Spectrum}, the kernel's eigenfunctions. Indices
 * count from 0, so index m is the papers' φ_{m+1}.
 *
 * <p>Bases that are {@code equals} give the same bits, and share nodes and matrices within a
 * repetition.
 */
public interface Basis {
  /**
   * One array for each of the increasing indices, with that function's values at the points. The
   * error in function m is at most about (m + 4)·ε times the largest of functions 0..m at the
   * point.
   */
  List<Reals> at(int[] indices, Points x);

  /** ⟨1, φ⟩ for the first {@code count} functions. */
  Reals coefficientsOfOne(int count, Precision precision);

  /** Throws {@link NotApplicable} if it is known not to have so many functions. */
  default void checkCount(int count) {}

  /** The first {@code count} functions at the points. */
  default List<Reals> first(int count, Points x) {
    return at(IntStream.range(0, count).toArray(), x);
  }

  /**
   * Whether Σφ² over the functions of each eigenvalue is constant, as under a kernel that a group
   * of motions of the domain leaves unchanged.
   */
  default boolean homogeneous() {
    return false;
  }

  /** The first φ_m², whose sums from the first on are as accurate as {@link #intensity}. */
  default Stream<Reals> squares(int count, Points x) {
    return first(count, x).stream().map(Reals::square);
  }

  /** Σ φ_m² over the first {@code count} functions, to the relative {@link #intensityError}. */
  default Reals intensity(int count, Points x) {
    return squares(count, x).reduce(Reals::plus).orElseThrow();
  }

  /** In units of ε. It follows from the error of the functions, and allows a little more. */
  static double intensityError(int count, int dimension) {
    return 4.0 * (count + 4) * (count + 4) + 16.0 * dimension;
  }

  /** Whether φ_1 = 1. Both have norm 1, so that is when ⟨1, φ_1⟩ = 1. */
  default boolean startsWithOne() {
    return coefficientsOfOne(1, new Precision(192)).plus(-1).isZero(0);
  }

  /**
   * Φᵀ diag(γ) Φ with errors of a few ε·Σγ, where the basis has a way to it that is far cheaper
   * than that product.
   */
  default Optional<Symmetric> weightedGram(Reals gamma, Points x) {
    return Optional.empty();
  }

  /**
   * From c to the w with Φ_N w = c on these N points, where the basis has a way to it that is far
   * cheaper than factoring Φ_N. The function belongs to one thread.
   */
  default Optional<Function<Reals, Solution>> interpolation(Points x) {
    return Optional.empty();
  }

  /**
   * The functions with these increasing indices, for the chain rule. A basis whose values may leave
   * the range of doubles, or that has a quicker way, gives its own.
   */
  default Features features(int[] indices) {
    return (x, out) -> {
      List<Reals> values = at(indices, x);
      for (int m = 0; m < out.length; m++) {
        System.arraycopy(Storage.high(values.get(m)), 0, out[m], 0, x.size());
      }
    };
  }

  /** The directions of feature vectors, in doubles. It belongs to one thread. */
  @FunctionalInterface
  interface Features {
    /** Fills a row for each function and a column for each point. A column may have any factor. */
    void at(Points x, double[][] out);
  }

  /** A basis with φ_1 = 1, to which its other functions are orthogonal. */
  interface FromConstant extends Basis {
    @Override
    default Reals coefficientsOfOne(int count, Precision precision) {
      double[] unit = new double[count];
      Arrays.fill(unit, 0, Math.min(count, 1), 1);
      return precision.of(unit);
    }
  }

  /** One function of a basis, in doubles. */
  @FunctionalInterface
  interface Formula {
    /** The function with this index, at x. */
    double at(int index, double[] x);
  }

  /** From formulas in doubles for the functions and for ⟨1, φ⟩. */
  static Basis ofDoubles(Formula function, IntToDoubleFunction coefficientOfOne) {
    return new Basis() {
      @Override
      public List<Reals> at(int[] indices, Points x) {
        return Arrays.stream(indices).mapToObj(m -> x.map(point -> function.at(m, point))).toList();
      }

      @Override
      public Reals coefficientsOfOne(int count, Precision precision) {
        return precision.of(IntStream.range(0, count).mapToDouble(coefficientOfOne).toArray());
      }
    };
  }
}
