/** The Matérn kernels. */
package org.quadbench.kernels.matern;
