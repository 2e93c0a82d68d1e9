package org.quadbench.spi;

import org.quadbench.numerics.Reals;

/**
 * How far a rule is from its target in the kernel's space.
 *
 * @param square wce2, as an array of one element
 * @param rounding an estimate from above of the rounding error in it
 * @param residual K w − μ_g(x), which is half its gradient
 */
public record Deviation(Reals square, double rounding, Reals residual) {}
