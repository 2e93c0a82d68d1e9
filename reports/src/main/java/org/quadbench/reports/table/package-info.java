/** The rows of the tables of results, for any format. */
package org.quadbench.reports.table;
