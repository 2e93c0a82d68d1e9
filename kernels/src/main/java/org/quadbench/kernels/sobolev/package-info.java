/** The Sobolev kernels, and their Gram operators on a line. */
package org.quadbench.kernels.sobolev;
