package org.quadbench.suite;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.quadbench.report.Facets;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Field;
import org.quadbench.yaml.Names;

/**
 * An entry of {@code methods} as it was typed. With no plugin to read it, its text alone must show
 * which series it made. A key that is not given is a null.
 */
record MethodEntry(Value label, Value sampler, Value estimator, Value assumes) {
  /** The fit of a series that the entry cannot have made. */
  static final double NO_FIT = Double.NEGATIVE_INFINITY;

  static MethodEntry of(Field entry) {
    return new MethodEntry(
        entry.get("label").value(),
        entry.get("sampler").value(),
        entry.get("estimator").value(),
        entry.get("assumes").value());
  }

  /** The higher, the more the entry says about the series, and the less against it. */
  double fit(SeriesName series) {
    boolean madeUp =
        series.label().startsWith(series.sampler())
            && series.label().contains(" + " + series.estimator());
    if (label.isNull() ? !madeUp : !label.text().equals(series.label())) {
      return NO_FIT;
    }
    Map<String, String> arguments = new TreeMap<>();
    String assumed = Facets.plugin(Facets.value(series, Facets.ASSUMES), arguments::put);
    boolean agrees = assumes.isNull() != series.parameters().containsKey(Facets.ASSUMES);
    return (label.isNull() ? 0 : 1000)
        + (agrees ? fit(assumes, assumed, key -> arguments.getOrDefault(key, Facets.ABSENT)) : -100)
        + fit(sampler, series.sampler(), key -> Facets.value(series, "sampler." + key))
        + fit(estimator, series.estimator(), key -> Facets.value(series, "estimator." + key));
  }

  /**
   * The best fit among some plugins: one for each argument that agrees, less ten for each that
   * seems not to.
   */
  private static double fit(Value plugins, String name, UnaryOperator<String> arguments) {
    double best = plugins.isNull() ? 0 : NO_FIT;
    for (Value plugin : plugins.items()) {
      Value.Entry named = Iterables.getFirst(plugin.entries(), null);
      if (Names.same((named == null ? plugin : named.key()).text(), name)) {
        int fit = 0;
        for (Value.Entry typed : named == null ? List.<Value.Entry>of() : named.value().entries()) {
          String actual = arguments.apply(typed.key().text());
          fit += spellings(typed.value()).anyMatch(text -> Facets.same(text, actual)) ? 1 : -10;
        }
        best = Math.max(best, fit);
      }
    }
    return best;
  }

  /** The values that a typed one may stand for, as result files spell them. A list sweeps. */
  private static Stream<String> spellings(Value value) {
    Stream<String> swept = Stream.of();
    if (value instanceof Value.Items) {
      swept = value.items().stream().flatMap(MethodEntry::spellings);
    } else if (value.entries().size() == 1) {
      Value.Entry only = value.entries().get(0);
      swept = spellings(only.value()).map(inner -> "{" + only.key().text() + ": " + inner + "}");
    }
    return Stream.concat(Stream.of(value.text()), swept);
  }
}
