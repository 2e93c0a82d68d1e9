/** Samplers that add one node at a time, by what the earlier nodes leave unexplained. */
package org.quadbench.samplers.pivoting;
