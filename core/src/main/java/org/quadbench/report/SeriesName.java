package org.quadbench.report;

import java.util.SortedMap;

/**
 * The leading columns of every table of series.
 *
 * @param parameters every parameter of its plugins, defaults included, as {@code kernel.order} →
 *     "2"
 */
public record SeriesName(
    String kernel,
    String sampler,
    String estimator,
    String target,
    String metric,
    String label,
    SortedMap<String, String> parameters) {}
