/** report.html: the report in one file, with figures and tables that a reader can explore. */
package org.quadbench.reports.html;
