/**
 * Linear algebra at any precision. {@link org.quadbench.numerics.linear.Matrix} and {@link
 * org.quadbench.numerics.linear.Symmetric} solve systems, and give each solution with an estimate
 * of its error.
 */
package org.quadbench.numerics.linear;
