/** Long elementwise formulas, recorded once and run over arrays without an array for every step. */
package org.quadbench.numerics.circuit;
