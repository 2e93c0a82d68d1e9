/** Sizes and places for panels, ticks and legends. JFreeChart then draws each panel. */
package org.quadbench.reports.figure.layout;
