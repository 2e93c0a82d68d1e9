/** What the one-dimensional kernels share: spectra and means from formulas. */
package org.quadbench.kernels.axis;
