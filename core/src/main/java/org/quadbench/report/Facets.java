package org.quadbench.report;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    for (String parameter : Sets.filter(series.parameters().keySet(), Facets::isPartOfMethod)) {
      method.add(parameter + ": " + value(series, parameter));
    }
    return method;
  }

  /** The name in a plugin's text, such as {@code name: {order: 2}}. Each argument is handed on. */
  public static String plugin(String text, BiConsumer<String, String> arguments) {
    int start = text.indexOf(": {");
    if (start < 0) {
      return text;
    }
    String rest = text.substring(start + 3, text.length() - 1);
    // Values are not quoted, so only a comma before a key and outside all braces ends one.
    Matcher end = Pattern.compile(", (?=[\\w-]+: )|\\z").matcher(rest);
    int from = 0;
    while (end.find()) {
      String argument = rest.substring(from, end.start());
      int colon = argument.indexOf(": ");
      int open = CharMatcher.is('{').countIn(argument) - CharMatcher.is('}').countIn(argument);
      if (colon >= 0 && (open <= 0 || end.group().isEmpty())) {
        arguments.accept(argument.substring(0, colon), argument.substring(colon + 2));
        from = end.end();
      }
    }
    return text.substring(0, start);
  }
}
