/** The Gram operators of product kernels on lattices and on tensor grids. */
package org.quadbench.kernels.structured;
