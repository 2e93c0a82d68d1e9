/** What the one-dimensional kernels share: constants and sequences at any precision. */
package org.quadbench.kernels.axis;
