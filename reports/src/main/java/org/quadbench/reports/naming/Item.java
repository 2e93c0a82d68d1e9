package org.quadbench.reports.naming;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.quadbench.report.Facets;
import org.quadbench.report.SeriesName;

/**
 * A series, or one size of it.
 *
 * @param n 0 for the whole series
 */
public record Item(SeriesName name, int n) {
  /** The rule of a series at one size, which is the same under every metric. */
  public static Item rule(SeriesName name, int n) {
    SortedMap<String, String> parameters = new TreeMap<>(name.parameters());
    parameters.keySet().removeIf(parameter -> parameter.startsWith(Facets.METRIC + "."));
    return new Item(
        new SeriesName(
            name.kernel(),
            name.sampler(),
            name.estimator(),
            name.target(),
            "",
            name.label(),
            parameters),
        n);
  }

  /** The value of a facet. */
  public String value(String facet) {
    return facet.equals(Facets.SIZE) ? Integer.toString(n) : Facets.value(name, facet);
  }

  /** The values of several. */
  public List<String> values(List<String> facets) {
    List<String> values = new ArrayList<>(facets.size());
    for (String facet : facets) {
      values.add(value(facet));
    }
    return values;
  }

  /** All that sets its method apart: label, sampler and estimator, with their parameters. */
  public List<String> method() {
    return Facets.method(name);
  }
}
