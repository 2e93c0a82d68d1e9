/** Computes values on one node set, raising the precision until each is established. */
package org.quadbench.trial;
