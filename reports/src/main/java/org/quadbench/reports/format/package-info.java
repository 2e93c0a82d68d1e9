/** Drawings and tables as the bytes of PDF, PNG, SVG and LaTeX files. */
package org.quadbench.reports.format;
