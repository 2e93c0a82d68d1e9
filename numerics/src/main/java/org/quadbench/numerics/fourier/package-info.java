/** Fourier transforms of any length, and the cyclic correlations that they give. */
package org.quadbench.numerics.fourier;
