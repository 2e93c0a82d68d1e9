/** The sampler {@code file}: node sets made elsewhere, with their weights. */
package org.quadbench.samplers.file;
