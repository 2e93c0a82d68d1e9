package org.quadbench.kernels.product;

import java.util.List;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;

/** A basis on one axis whose squares, as terms of a sum, are cheaper than its functions. */
public interface AxisSquares {
  /** The first φ_m², whose sums from the first on are as accurate as {@link Basis#intensity}. */
  List<Reals> squares(int count, Points x);

  /** Those of any basis. */
  static List<Reals> of(Basis basis, int count, Points x) {
    return basis instanceof AxisSquares own ? own.squares(count, x) : ofFunctions(basis, count, x);
  }

  /** The squares of the functions themselves. */
  static List<Reals> ofFunctions(Basis basis, int count, Points x) {
    return basis.first(count, x).stream().map(Reals::square).toList();
  }
}
