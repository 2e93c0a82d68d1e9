package org.quadbench.vocabulary;

/** For kernel values that know their root under convolution, by which kernel thinning splits. */
public interface SquareRoot {
  /** Whether k², convolved with itself, is a multiple of k, as for a Gaussian. */
  boolean rootIsSquare();
}
