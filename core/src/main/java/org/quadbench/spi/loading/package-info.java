/**
 * For a module that loads plugins from other files than jars. A plugin's author needs none of it.
 */
package org.quadbench.spi.loading;
