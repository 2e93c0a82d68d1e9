package org.quadbench.report;

import java.util.List;
import java.util.Objects;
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
    SortedMap<String, String> parameters) {

  /** The parameters that describe it: all but those in which the kernel repeats the measure. */
  public List<String> facets() {
    return parameters.keySet().stream().filter(name -> !repeatsMeasure(name)).toList();
  }

  private boolean repeatsMeasure(String name) {
    String twin = Facets.ofMeasure(name);
    return !twin.equals(name) && Objects.equals(parameters.get(twin), parameters.get(name));
  }
}
