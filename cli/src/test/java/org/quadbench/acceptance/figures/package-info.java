/** Figures, tables and reports, as the commands write them. */
package org.quadbench.acceptance.figures;
