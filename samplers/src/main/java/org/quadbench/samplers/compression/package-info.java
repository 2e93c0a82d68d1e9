/** Samplers that draw many points from the measure, and compress them to N. */
package org.quadbench.samplers.compression;
