/** Independent draws, and point sets that mathematics defines. */
package org.quadbench.samplers.pointset;
