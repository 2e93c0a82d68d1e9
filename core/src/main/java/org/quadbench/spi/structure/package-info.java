/** What nodes may say of themselves, so that a kernel can treat them faster. */
package org.quadbench.spi.structure;
