/** The kernels whose worst-case errors are the L2 discrepancies. */
package org.quadbench.kernels.discrepancy;
