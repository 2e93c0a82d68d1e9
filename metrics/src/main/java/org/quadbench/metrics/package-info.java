/** The built-in metrics, which score a rule. */
package org.quadbench.metrics;
