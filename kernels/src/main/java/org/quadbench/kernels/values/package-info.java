/** The values of product kernels, by their formula and by loops that make a row quickly. */
package org.quadbench.kernels.values;
