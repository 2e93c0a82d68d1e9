/**
 * The figures of a report: panels say what is shown, style how it looks, and layout where it goes.
 */
package org.quadbench.reports.figure;
