/**
 * The measure {@code data}, which is uniform on the rows of a file, and what any kernel gains on
 * it: an embedding, an eigenbasis and a spectrum.
 */
package org.quadbench.data;
