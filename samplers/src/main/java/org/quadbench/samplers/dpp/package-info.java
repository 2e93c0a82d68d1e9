/** Projection determinantal point processes. */
package org.quadbench.samplers.dpp;
