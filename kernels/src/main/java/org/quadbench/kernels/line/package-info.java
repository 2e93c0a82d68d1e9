/**
 * What the O(N) Gram operators of kernels on a line share: sorted nodes, running sums and limits.
 */
package org.quadbench.kernels.line;
