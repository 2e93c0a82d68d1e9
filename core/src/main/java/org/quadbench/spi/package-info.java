/**
 * The contract of plugins. A {@link org.quadbench.spi.Plugin} lists {@link
 * org.quadbench.spi.Definition}s, each of which makes a measure, kernel, sampler, estimator,
 * integrand, metric or report format. What only some plugins offer is in the packages below.
 */
package org.quadbench.spi;
