/** Products of one-dimensional kernels, and the order of their basis functions. */
package org.quadbench.kernels.product;
