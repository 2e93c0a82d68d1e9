/** Finds plugins, and reads the choice of one with its arguments. */
package org.quadbench.catalogue;
