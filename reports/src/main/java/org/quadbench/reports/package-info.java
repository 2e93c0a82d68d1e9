/** The built-in report formats, and {@link org.quadbench.reports.Charts} for Java programs. */
package org.quadbench.reports;
