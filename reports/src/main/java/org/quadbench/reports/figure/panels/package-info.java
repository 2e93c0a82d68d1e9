/** What each panel of a figure shows, in the units of the data. */
package org.quadbench.reports.figure.panels;
