/** Faster ways with the Gram matrix, which a kernel may offer for nodes that it recognises. */
package org.quadbench.spi.gram;
