package org.quadbench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.quadbench.numerics.Decimal;

/** The words by which figures select and arrange series: these, and parameters. */
public final class Facets {
  public static final String KERNEL = "kernel";
  public static final String TARGET = "target";
  public static final String METHOD = "method";
  public static final String SAMPLER = "sampler";
  public static final String ESTIMATOR = "estimator";
  public static final String METRIC = "metric";

  /** The measure's name, among the parameters of a series whose suite has measures. */
  public static final String MEASURE = "measure";

  /** The kernel that a method assumes, among the parameters of its series. */
  public static final String ASSUMES = "assumes";

  /** The number of nodes, which is a facet only in figures that do not run along it. */
  public static final String SIZE = "n";

  /** The value of a parameter that a series' plugins do not have. */
  public static final String ABSENT = "none";

  /** The facets that every series has. */
  public static final List<String> COMMON =
      List.of(KERNEL, TARGET, METHOD, SAMPLER, ESTIMATOR, METRIC);

  private Facets() {}

  /** A plugin's plain name, the target, the method's label, or a parameter's value. */
  public static String value(SeriesName series, String facet) {
    return switch (facet) {
      case KERNEL -> series.kernel();
      case TARGET -> series.target();
      case METHOD -> series.label();
      case SAMPLER -> series.sampler();
      case ESTIMATOR -> series.estimator();
      case METRIC -> series.metric();
      default -> series.parameters().getOrDefault(facet, ABSENT);
    };
  }

  /** For a kernel's parameter the measure's of the same name, and otherwise the facet itself. */
  public static String ofMeasure(String facet) {
    return facet.startsWith(KERNEL + ".") ? MEASURE + facet.substring(KERNEL.length()) : facet;
  }

  /** Whether two values are the same text or the same number. */
  public static boolean same(String one, String other) {
    return one.equals(other) || Decimal.read(one) == Decimal.read(other);
  }

  /**
   * Whether the facet is the sampler, the estimator, a parameter of theirs, or what they assume.
   */
  public static boolean isPartOfMethod(String facet) {
    return facet.startsWith(SAMPLER) || facet.startsWith(ESTIMATOR) || facet.equals(ASSUMES);
  }

  /** All that sets a series' method apart: label, sampler and estimator, with their parameters. */
  public static List<String> method(SeriesName series) {
    List<String> method =
        new ArrayList<>(List.of(series.label(), series.sampler(), series.estimator()));
    series
        .parameters()
        .forEach(
            (parameter, value) -> {
              if (isPartOfMethod(parameter)) {
                method.add(parameter + ": " + value);
              }
            });
    return method;
  }

  /**
   * The name in a plugin's text, such as the value of {@link #ASSUMES}. Its arguments are handed
   * on.
   */
  public static String plugin(String text, BiConsumer<String, String> arguments) {
    int start = text.indexOf(": {");
    if (start < 0) {
      return text;
    }
    int depth = 0;
    int from = start + 3;
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (depth == 0 && (c == ',' || c == '}') && i > from) {
        int colon = text.indexOf(':', from);
        arguments.accept(text.substring(from, colon).strip(), text.substring(colon + 1, i).strip());
        from = i + 1;
      }
      depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
    }
    return text.substring(0, start);
  }
}
