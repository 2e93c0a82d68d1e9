/** The fewest words that tell series apart. */
package org.quadbench.reports.naming;
