/** Crosses a suite's measures, kernels, methods, targets and metrics into series and skips. */
package org.quadbench.plan;
