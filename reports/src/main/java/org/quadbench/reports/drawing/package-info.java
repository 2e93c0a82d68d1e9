/** Text and shapes at their places on a page, which every format can paint. */
package org.quadbench.reports.drawing;
