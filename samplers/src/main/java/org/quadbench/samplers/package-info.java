/** The built-in samplers. Each family has a package of its own. */
package org.quadbench.samplers;
