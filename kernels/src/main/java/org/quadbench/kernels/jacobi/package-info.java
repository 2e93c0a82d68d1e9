/** The Jacobi measures and their polynomials. */
package org.quadbench.kernels.jacobi;
