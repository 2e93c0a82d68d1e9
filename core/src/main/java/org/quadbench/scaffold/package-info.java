/** Writes a working plugin for an author to start from. */
package org.quadbench.scaffold;
