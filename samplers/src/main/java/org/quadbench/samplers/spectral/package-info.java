/** Mixtures over a kernel's eigenfunctions: volume sampling and leverage scores. */
package org.quadbench.samplers.spectral;
