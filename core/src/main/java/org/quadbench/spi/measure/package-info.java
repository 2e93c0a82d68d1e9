/** What a {@link org.quadbench.spi.Measure} is made of, for the author of a new one. */
package org.quadbench.spi.measure;
