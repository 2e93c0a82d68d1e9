/** The Java API: {@link org.quadbench.Quadbench} does all that the commands do. */
package org.quadbench;
