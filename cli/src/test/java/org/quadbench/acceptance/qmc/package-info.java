/** Quasi-Monte Carlo rules against exact values, Monte Carlo and the dense Gram matrix. */
package org.quadbench.acceptance.qmc;
