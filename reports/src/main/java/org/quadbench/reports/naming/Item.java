package org.quadbench.reports.naming;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.quadbench.report.Facets;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;

/**
 * A series, or one size of it.
 *
 * @param n 0 for the whole series
 */
public record Item(SeriesName name, int n) {
  /** The whole series of a report. */
  public static List<Item> all(Report report) {
    return report.curves().stream().map(curve -> new Item(curve.name(), 0)).toList();
  }

  /** The rule of a series at one size, which is the same under every metric. */
  public static Item rule(SeriesName s, int n) {
    SortedMap<String, String> rest = new TreeMap<>(s.parameters());
    rest.keySet().removeIf(parameter -> parameter.startsWith(Facets.METRIC + "."));
    return new Item(
        new SeriesName(s.kernel(), s.sampler(), s.estimator(), s.target(), "", s.label(), rest), n);
  }

  /** The value of a facet. */
  public String value(String facet) {
    return facet.equals(Facets.SIZE) ? Integer.toString(n) : Facets.value(name, facet);
  }

  /** The values of several. */
  List<String> values(List<String> facets) {
    return ImmutableList.copyOf(Lists.transform(facets, this::value));
  }

  /** All that sets its method apart: label, sampler and estimator, with their parameters. */
  public List<String> method() {
    return Facets.method(name);
  }

  /** Equal for items whose values are of one kind: they differ only in method, target or size. */
  public Object kind() {
    Map<String, String> setting = new TreeMap<>(name.parameters());
    setting.keySet().removeIf(Facets::isPartOfMethod);
    return List.of(name.kernel(), name.metric(), setting);
  }
}
