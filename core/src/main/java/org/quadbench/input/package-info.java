/**
 * Reads a table of numbers, from text or from NumPy's {@code .npy}, as numerical programs and
 * spreadsheets save it. Plugins start at {@link org.quadbench.input.InputTable}. What can be read
 * in two ways is refused, with its line and the parameter that settles it.
 */
package org.quadbench.input;
