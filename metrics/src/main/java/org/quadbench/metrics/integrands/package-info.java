/** Test functions with their integrals, and the metrics that apply a rule to them. */
package org.quadbench.metrics.integrands;
