/** The Gaussian kernel, with Hermite functions as its basis under a normal measure. */
package org.quadbench.kernels.gaussian;
