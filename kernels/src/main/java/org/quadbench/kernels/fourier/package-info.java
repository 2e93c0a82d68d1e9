/** The Fourier basis on [0, 1], with its DPP. */
package org.quadbench.kernels.fourier;
