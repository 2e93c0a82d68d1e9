/** Orthogonal polynomials from their recurrence, and their Gauss rules. */
package org.quadbench.kernels.polynomial;
