/** Rank-1 lattices, and the search for their generating vectors. */
package org.quadbench.samplers.lattice;
