/** Reads a suite file, with all of its mistakes. */
package org.quadbench.suite;
