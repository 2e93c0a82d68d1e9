/** The built-in measures that are products of measures on intervals. */
package org.quadbench.kernels.measure;
