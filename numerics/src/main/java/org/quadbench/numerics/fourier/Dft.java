package org.quadbench.numerics.fourier;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.UnaryOperator;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Reals.CosSin;

/**
 * The discrete Fourier transform X_k = Σ_j x_j e^(−2πijk/n), of any length and at any precision, in
 * O(n log n). A complex array is a {@link CosSin} of its real and imaginary parts. The error is
 * about ε·log₂ n times the norm of the result.
 */
public final class Dft {
  private Dft() {}

  /** The transform of a real array. */
  public static CosSin of(Reals x) {
    return forward(new CosSin(x, x.precision().fill(x.size(), 0)));
  }

  /** The real array with this transform. */
  public static Reals inverse(CosSin transform) {
    Reals x = forward(conjugate(transform)).cos();
    return x.times(x.precision().real(x.size()).pow(-1));
  }

  /** c_a = Σ_b p_b k_(a+b), with indices modulo the common length. */
  public static Reals correlation(Reals p, Reals k) {
    int n = p.size();
    if (Integer.bitCount(n) == 1) {
      return inverse(conjugate(of(p)).turned(of(k)));
    }
    int size = paddedSize(n);
    return correlation(padded(p, size), padded(Reals.concat(List.of(k, k)), size)).slice(0, n);
  }

  /** The least power of two that holds a sequence of this length twice. */
  static int paddedSize(int n) {
    return Integer.highestOneBit(2 * n - 1) << 1;
  }

  private static CosSin forward(CosSin x) {
    return Integer.bitCount(x.cos().size()) == 1 ? byHalves(x) : byChirp(x);
  }

  /**
   * Stockham's form of the radix-2 transform, in which each stage is arithmetic on whole arrays.
   */
  private static CosSin byHalves(CosSin input) {
    int n = input.cos().size();
    int half = n / 2;
    CosSin roots = turns(input.cos().precision(), half, j -> -2L * j, n);
    CosSin x = input;
    for (int span = 1; span < n; span *= 2) {
      int[] root = new int[half];
      int[] source = new int[n];
      for (int j = 0; j < half; j++) {
        root[j] = j & -span;
        source[j + root[j]] = j;
        source[j + root[j] + span] = half + j;
      }
      CosSin a = each(x, part -> part.slice(0, half));
      CosSin b = each(x, part -> part.slice(half, n));
      CosSin turned =
          new CosSin(a.cos().minus(b.cos()), a.sin().minus(b.sin()))
              .turned(each(roots, part -> part.select(root)));
      x =
          new CosSin(
              Reals.concat(List.of(a.cos().plus(b.cos()), turned.cos())).select(source),
              Reals.concat(List.of(a.sin().plus(b.sin()), turned.sin())).select(source));
    }
    return x;
  }

  /** Bluestein's 2jk = j² + k² − (k − j)² makes it a convolution, of any length from 2n on. */
  private static CosSin byChirp(CosSin x) {
    int n = x.cos().size();
    int size = paddedSize(n);
    Precision precision = x.cos().precision();
    CosSin chirp = turns(precision, n, j -> -((long) j * j % (2L * n)), n);
    int[] mirrored = new int[size];
    Arrays.setAll(mirrored, j -> Math.min(n - 1, Math.min(j, size - j)));
    CosSin product =
        byHalves(each(x.turned(chirp), part -> padded(part, size)))
            .turned(byHalves(each(conjugate(chirp), part -> part.select(mirrored))));
    CosSin convolution = conjugate(byHalves(conjugate(product)));
    return each(convolution, part -> part.slice(0, n).times(1.0 / size)).turned(chirp);
  }

  /** e^(iπ·numerator(j)/denominator) for j below the count. */
  private static CosSin turns(
      Precision precision, int count, IntToLongFunction numerator, int denominator) {
    double[] numerators = new double[count];
    Arrays.setAll(numerators, j -> (double) numerator.applyAsLong(j));
    return precision.of(numerators).dividedBy(precision.fill(count, denominator)).cosSinPi();
  }

  private static Reals padded(Reals x, int size) {
    return Reals.concat(List.of(x, x.precision().fill(size - x.size(), 0)));
  }

  private static CosSin conjugate(CosSin z) {
    return new CosSin(z.cos(), z.sin().negate());
  }

  private static CosSin each(CosSin z, UnaryOperator<Reals> change) {
    return new CosSin(change.apply(z.cos()), change.apply(z.sin()));
  }
}
