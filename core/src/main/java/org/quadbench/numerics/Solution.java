package org.quadbench.numerics;

/** The solution of a linear system, with its error. */
public record Solution(Reals values, Uncertainty uncertainty) {}
