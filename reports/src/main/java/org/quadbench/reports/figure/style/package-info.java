/** Colours, markers and dashes, and the entries of legends that explain them. */
package org.quadbench.reports.figure.style;
