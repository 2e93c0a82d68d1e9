package org.quadbench.spi;

import java.util.stream.IntStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/** The eigenvalues of the {@link Basis}, which do not increase. Index m is the papers' σ_{m+1}. */
public interface Spectrum {
  /** The eigenvalue with this index. */
  Real eigenvalue(int index, Precision precision);

  /** The sum of σ^power over all but the first {@code count} eigenvalues; r_N for power 1. */
  Real tail(int count, int power, Precision precision);

  /** Whether the eigenvalues fall faster than any power, so that errors call for semi-log axes. */
  default boolean exponential() {
    return false;
  }

  /** The first {@code count} eigenvalues. */
  default Reals first(int count, Precision precision) {
    return precision.of(
        IntStream.range(0, count).mapToObj(m -> eigenvalue(m, precision)).toArray(Real[]::new));
  }
}
