/** The commands. They parse options and print; the work is done by the Java API. */
package org.quadbench.cli;
