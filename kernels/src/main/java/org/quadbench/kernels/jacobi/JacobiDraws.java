package org.quadbench.kernels.jacobi;

import org.quadbench.kernels.axis.EqualByParameters;
import org.quadbench.kernels.polynomial.Recurrence;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BasisDraws;

/** Draws from the squares of the {@link JacobiBasis}. */
final class JacobiDraws extends EqualByParameters implements BasisDraws {
  private final Memo<Integer, JacobiSquare> squares;

  JacobiDraws(Jacobi axis, Recurrence recurrence) {
    super(axis);
    Recurrence derivatives = new JacobiBasis(new Jacobi(axis.a() + 1, axis.b() + 1)).recurrence();
    squares = new Memo<>(degree -> new JacobiSquare(axis, degree, recurrence, derivatives));
  }

  @Override
  public double[] draw(int degree, Rng rng) {
    return new double[] {squares.at(degree).draw(rng)};
  }
}
