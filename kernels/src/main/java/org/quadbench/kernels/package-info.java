/** The built-in kernels and measures. Each family has a package of its own. */
package org.quadbench.kernels;
