package org.quadbench.spi;

/** A function f with known integrals, for one kernel's measure. */
public interface Integrand {
  /** f(x), to a few units in the last place. */
  double at(double[] x);

  /**
   * ∫ f g dω, to a few units in the last place.
   *
   * @throws NotApplicable if it is not known for this target
   */
  double integral(Target target);
}
