/** The unit sphere in three coordinates: its measure, its distance kernel and its point sets. */
package org.quadbench.sphere;
