package org.quadbench.kernels.jacobi;

import java.util.List;
import java.util.stream.Stream;
import org.quadbench.kernels.polynomial.PolynomialBasis;
import org.quadbench.kernels.polynomial.PolynomialCursor;
import org.quadbench.kernels.polynomial.Recurrence;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;

/** The orthonormal Jacobi polynomials, with positive leading coefficients. */
record JacobiBasis(Jacobi axis, Recurrence recurrence)
    implements PolynomialBasis, Basis.FromConstant {
  JacobiBasis(Jacobi axis) {
    this(axis, new Recurrence(axis, k -> diagonal(axis, k), k -> beside(axis, k.plus(1))));
  }

  /** (b² − a²)/(t(t+2)) with t = 2k + a + b. At k = 0 the factor a + b, which may be 0, cancels. */
  private static Reals diagonal(Jacobi axis, Reals k) {
    Precision precision = k.precision();
    Real sum = precision.real(axis.a()).plus(axis.b());
    Reals t = k.times(2).plus(axis.a()).plus(axis.b());
    Reals difference = precision.fill(k.size(), axis.b()).plus(-axis.a());
    return difference
        .dividedBy(k.plus(1).times(2).plus(axis.a()).plus(axis.b()))
        .times(laterRatios(precision.fill(k.size(), sum), t));
  }

  /** The quotients, with 1 in place of the first. */
  private static Reals laterRatios(Reals above, Reals below) {
    int n = above.size();
    return Reals.concat(
        List.of(above.precision().of(1.0), above.slice(1, n).dividedBy(below.slice(1, n))));
  }

  /** 2/t·√(k(k+a)(k+b)(k+a+b)/(t² − 1)). At k = 1 the factor a + b + 1, which may be 0, cancels. */
  private static Reals beside(Jacobi axis, Reals k) {
    Reals withA = k.plus(axis.a());
    Reals withB = k.plus(axis.b());
    Reals t = withA.plus(withB);
    Reals square = withA.times(withB).times(k).dividedBy(t.plus(1));
    return square.times(laterRatios(withA.plus(axis.b()), t.plus(-1))).sqrt().times(2).dividedBy(t);
  }

  /**
   * Near ±1 the errors grow like the square of the degree, one factor more than a basis may have.
   */
  @Override
  public PolynomialCursor walk(Reals x, int top, Precision wanted) {
    Precision working = wanted.guardedAgainst(Math.max(4, Math.getExponent((double) top) - 3));
    return new PolynomialCursor(
        recurrence, top, wanted, x.to(working), working.fill(x.size(), 1), new int[x.size()]);
  }

  /** A sum of squares needs no guard bits, unless the measure crowds into a short interval. */
  @Override
  public Stream<Reals> squares(int count, Points x) {
    boolean spread = Math.min(axis.a(), axis.b()) >= -0.9 && Math.max(axis.a(), axis.b()) <= 10;
    return spread && x.precision().equals(Precision.DOUBLE)
        ? recurrence.squares(count, x.axis(0).toDoubles()).stream()
        : PolynomialBasis.super.squares(count, x);
  }
}
