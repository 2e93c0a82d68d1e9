/**
 * The inner loops on plain arrays, where nearly all of a run's time goes. Each fixes the order of
 * its operations, so its bits depend neither on the processor nor on the JVM.
 */
package org.quadbench.numerics.loops;
