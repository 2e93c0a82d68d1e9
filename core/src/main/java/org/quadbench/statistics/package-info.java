/** Means, intervals, rates and verdicts from the values of trials. */
package org.quadbench.statistics;
