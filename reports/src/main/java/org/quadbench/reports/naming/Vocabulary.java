package org.quadbench.reports.naming;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec.Alias;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;
import org.quadbench.reports.drawing.Text;

/** The words for the values of facets: the author's where there are any, else ours. */
public final class Vocabulary {
  private final List<Alias> aliases;
  private final Map<List<String>, String> markup = new LinkedHashMap<>();
  private final SetMultimap<String, List<String>> methodsByLabel = LinkedHashMultimap.create();
  private final SetMultimap<String, String> values = LinkedHashMultimap.create();

  /** With a figure's {@code names}, and with the methods' {@code tex} if it is for LaTeX. */
  public Vocabulary(Report report, List<Alias> aliases, boolean latex) {
    this.aliases = aliases;
    for (Curve curve : report.curves()) {
      methodsByLabel.put(curve.name().label(), Facets.method(curve.name()));
      curve.name().parameters().forEach(values::put);
    }
    report.presentation().methods().stream()
        .filter(look -> latex && !look.tex().isEmpty())
        .forEach(look -> markup.put(look.method(), look.tex()));
  }

  /** The author's text for a value. */
  public Optional<Text> alias(String facet, String value) {
    return aliases.stream()
        .filter(alias -> alias.facet().equals(facet) && alias.value().equals(value))
        .findFirst()
        .map(alias -> Text.of(alias.text()));
  }

  /** Whether the author gave the item's method a label that no other method has. */
  public boolean hasOwnLabel(Item item) {
    return methodsByLabel.get(item.name().label()).size() == 1 && !isMadeUp(item.name());
  }

  /** What one facet of an item is called. */
  public Text word(Item item, String facet) {
    String value = item.value(facet);
    return alias(facet, value).orElseGet(() -> ours(item, facet, value));
  }

  private Text ours(Item item, String facet, String value) {
    return switch (facet) {
      case Facets.SIZE -> Text.formula("$N$ = @", value);
      case Facets.TARGET -> Text.formula("$g$ = @", Notation.target(value));
      case Facets.METRIC -> Notation.metric(value);
      case Facets.METHOD -> label(item);
      case Facets.ASSUMES -> assumed(item);
      default ->
          facet.contains(".")
              ? Notation.argument(facet, value, mayShorten(facet, value))
              : Text.of(value);
    };
  }

  /** A parameter's value without its name. */
  public Text value(String parameter, String value) {
    return alias(parameter, value)
        .orElseGet(() -> Notation.value(parameter, value, mayShorten(parameter, value)));
  }

  /** A list is shortened unless it would then read like another. */
  private boolean mayShorten(String parameter, String value) {
    Stream<Text> all =
        values.get(parameter).stream().map(any -> Notation.value(parameter, any, true));
    return value.startsWith("[")
        && all.filter(Notation.value(parameter, value, true)::equals).count() <= 1;
  }

  private Text label(Item item) {
    String tex = markup.get(item.method());
    if (tex != null) {
      return Text.markup(tex);
    }
    if (!isMadeUp(item.name())) {
      return Text.of(item.name().label());
    }
    Text pair = Text.formula("@ + @", plugin(item, Facets.SAMPLER), plugin(item, Facets.ESTIMATOR));
    return assuming(item.name()).isEmpty()
        ? pair
        : pair.plus(", ").plus(word(item, Facets.ASSUMES));
  }

  /** The assumed kernel's arguments, and its name unless that is the true kernel's. */
  private static Text assumed(Item item) {
    if (assuming(item.name()).isEmpty()) {
      return Text.of("assuming the true kernel");
    }
    List<Text> arguments = new ArrayList<>();
    String kernel =
        Facets.plugin(
            item.value(Facets.ASSUMES),
            (name, value) -> arguments.add(Notation.argument(name, value, false)));
    if (arguments.isEmpty() || !kernel.equals(item.name().kernel())) {
      arguments.add(0, Text.of(kernel));
    }
    return Text.of("assuming ").plus(Text.join(", ", arguments));
  }

  private static String assuming(SeriesName name) {
    return name.parameters().containsKey(Facets.ASSUMES)
        ? " assuming " + Facets.value(name, Facets.ASSUMES)
        : "";
  }

  private Text plugin(Item item, String kind) {
    List<Text> arguments =
        spelled(item.name(), kind).stream().map(parameter -> word(item, parameter)).toList();
    return word(item, kind).aside(Text.join(", ", arguments));
  }

  /** Whether the label is one such as {@code dpp + kbiq(rank=3N)}, for a method without its own. */
  private static boolean isMadeUp(SeriesName name) {
    String pair = spelling(name, Facets.SAMPLER) + " + " + spelling(name, Facets.ESTIMATOR);
    return name.label().equals(pair + assuming(name));
  }

  private static String spelling(SeriesName name, String kind) {
    List<String> arguments = Lists.transform(spelled(name, kind), any -> assignment(name, any));
    return Facets.value(name, kind)
        + (arguments.isEmpty() ? "" : "(" + String.join(", ", arguments) + ")");
  }

  /** The parameters of a sampler or an estimator that the label spells out, in its order. */
  static List<String> spelled(SeriesName name, String kind) {
    ToIntFunction<String> place = parameter -> name.label().indexOf(assignment(name, parameter));
    return name.parameters().keySet().stream()
        .filter(parameter -> parameter.startsWith(kind + ".") && place.applyAsInt(parameter) >= 0)
        .sorted(Comparator.comparingInt(place))
        .toList();
  }

  private static String assignment(SeriesName name, String parameter) {
    return parameter.substring(parameter.indexOf('.') + 1) + "=" + Facets.value(name, parameter);
  }
}
