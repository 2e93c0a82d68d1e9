/** What the report says, and how it is set on pages. */
package org.quadbench.reports.document;
