package org.quadbench.numerics.linear;

import java.util.function.ToDoubleFunction;
import org.quadbench.numerics.Reals;

/** Estimates from above of the error δ in a computed array. They may be infinite or NaN. */
public interface Uncertainty {
  /** ‖δ‖₂. */
  double norm();

  /** |vᵀδ|. An estimate of at most {@code enough} is not sharpened. */
  double along(Reals v, double enough);

  /**
   * The size of δ in a norm of the caller's. The function may be given the same array for other
   * solutions of one system.
   */
  double in(ToDoubleFunction<Reals> norm);
}
