package org.quadbench.spi.measure;

import org.quadbench.spi.NoRule;
import org.quadbench.spi.Spectrum;

/**
 * Eigenpairs that were computed in doubles, at some cost, and only so far. The basis is a table
 * that counts as exact, as nodes do. It is not exactly the kernel's, so μ_g is known only for g =
 * 1.
 */
public interface NumericalSpectrum extends Spectrum {
  /** The number of basis functions; asking for more is {@link NoRule}. */
  int length();

  /** A bound on the error in an eigenvalue, in a tail, or in a mean that is made of them. */
  double error();

  /** Whether a value that is made of eigenvalues is right to 0.1%. */
  default boolean establishes(double value) {
    return value >= 1000 * error();
  }

  /** The number of basis functions of any spectrum. */
  static int length(Spectrum spectrum) {
    return spectrum instanceof NumericalSpectrum numerical ? numerical.length() : Integer.MAX_VALUE;
  }
}
