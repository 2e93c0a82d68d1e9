package org.quadbench.kernels.polynomial;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;

/** The polynomials of a {@link Recurrence}, times an envelope that they all share. */
public interface PolynomialBasis extends Basis {
  Recurrence recurrence();

  /** A walk up to the degree {@code top}, with the guard bits that the wanted precision needs. */
  PolynomialCursor walk(Reals x, int top, Precision wanted);

  @Override
  default List<Reals> at(int[] indices, Points x) {
    return walk(x.axis(0), Arrays.stream(indices).max().orElse(0), x.precision())
        .values(indices, x.precision());
  }

  @Override
  default Features features(int[] indices) {
    return recurrence().features(indices);
  }
}
