/** The plain data that report formats are given. */
package org.quadbench.report;
