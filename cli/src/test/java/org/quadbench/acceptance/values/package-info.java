/** The promise of {@code ok}: right to six digits, over all that a suite may ask for. */
package org.quadbench.acceptance.values;
