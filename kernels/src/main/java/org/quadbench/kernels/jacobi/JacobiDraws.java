package org.quadbench.kernels.jacobi;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.quadbench.kernels.polynomial.Recurrence;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BasisDraws;

/** Draws from the squares of the {@link JacobiBasis}. */
final class JacobiDraws implements BasisDraws {
  private final Jacobi axis;
  private final Recurrence recurrence;
  private final Recurrence derivatives;
  private final ConcurrentMap<Integer, JacobiSquare> squares = new ConcurrentHashMap<>();

  JacobiDraws(Jacobi axis, Recurrence recurrence) {
    this.axis = axis;
    this.recurrence = recurrence;
    derivatives = new JacobiBasis(new Jacobi(axis.a() + 1, axis.b() + 1)).recurrence();
  }

  @Override
  public double[] draw(int degree, Rng rng) {
    JacobiSquare square = squares.get(degree);
    if (square == null) {
      square =
          squares.computeIfAbsent(degree, m -> new JacobiSquare(axis, m, recurrence, derivatives));
    }
    return new double[] {square.draw(rng)};
  }

  @Override
  public Features features(int[] indices) {
    return recurrence.features(indices);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof JacobiDraws that && axis.equals(that.axis);
  }

  @Override
  public int hashCode() {
    return axis.hashCode();
  }
}
