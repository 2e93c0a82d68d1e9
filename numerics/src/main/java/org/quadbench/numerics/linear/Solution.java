package org.quadbench.numerics.linear;

import org.quadbench.numerics.Reals;

/** The solution of a linear system, with its error. */
public record Solution(Reals values, Uncertainty uncertainty) {}
