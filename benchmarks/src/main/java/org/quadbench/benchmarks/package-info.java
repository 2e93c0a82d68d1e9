/** The Java side of {@code benchmarks/run}. */
package org.quadbench.benchmarks;
