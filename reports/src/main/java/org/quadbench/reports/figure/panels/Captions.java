package org.quadbench.reports.figure.panels;

import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Reference;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Notation;
import org.quadbench.reports.naming.Vocabulary;
import org.quadbench.spi.Target;

/** The sentences under a figure, from which a reader can tell what was run. */
final class Captions {
  private static final int MOST_LISTED = 6;

  private final Vocabulary vocabulary;
  private final List<Item> items;

  Captions(List<Item> items, Vocabulary vocabulary) {
    this.items = items;
    this.vocabulary = vocabulary;
  }

  /** The distinct values in a sentence, with the middle of a long list left out. */
  static Text few(Stream<Text> values) {
    List<Text> all = values.distinct().toList();
    return all.size() <= MOST_LISTED
        ? Text.list(all)
        : Text.join(", ", List.of(all.get(0), all.get(1), Text.of("…"), all.get(all.size() - 1)));
  }

  /** The sizes of the items. */
  Text sizes() {
    return Text.formula("$N$ = ")
        .plus(few(items.stream().map(Item::n).sorted().map(n -> Text.of(n.toString()))));
  }

  /** The kernels and measures with all their parameters, the targets, and any integrands. */
  Text setting() {
    List<Text> sentences = new ArrayList<>();
    for (String kind : List.of(Facets.KERNEL, Facets.MEASURE)) {
      if (items.stream().anyMatch(item -> !item.value(kind).equals(Facets.ABSENT))) {
        sentences.add(plugins(kind.equals(Facets.KERNEL) ? "Kernel" : "Measure", kind));
      }
    }
    if (items.stream().anyMatch(item -> !item.name().target().equals(Target.ONE.text()))) {
      sentences.add(
          Text.formula("Target $g$ = ")
              .plus(
                  few(
                      items.stream()
                          .map(item -> item.name().target())
                          .map(
                              target ->
                                  vocabulary
                                      .alias(Facets.TARGET, target)
                                      .orElse(Notation.target(target)))))
              .plus("."));
    }
    if (items.stream().anyMatch(item -> !parameters(item, Facets.METRIC).isEmpty())) {
      sentences.add(plugins("Metric", Facets.METRIC));
    }
    return Text.join(" ", sentences);
  }

  private Text plugins(String heading, String kind) {
    List<Text> plugins = new ArrayList<>();
    for (List<Item> same :
        Multimaps.asMap(Multimaps.index(items, item -> item.value(kind))).values()) {
      Text arguments =
          Text.join(
              "; ",
              same.stream()
                  .flatMap(item -> parameters(item, kind).stream())
                  .distinct()
                  .map(parameter -> argument(same, parameter))
                  .toList());
      Text name = vocabulary.word(same.get(0), kind);
      plugins.add(arguments.isEmpty() ? name : name.plus(" (").plus(arguments).plus(")"));
    }
    return Text.of(heading + ": ").plus(Text.list(plugins)).plus(".");
  }

  private static List<String> parameters(Item item, String kind) {
    return item.name().facets().stream()
        .filter(parameter -> parameter.startsWith(kind + "."))
        .filter(parameter -> !item.value(parameter).equals("auto"))
        .toList();
  }

  private Text argument(List<Item> same, String parameter) {
    Stream<String> values =
        same.stream()
            .map(item -> item.value(parameter))
            .distinct()
            .filter(value -> !value.equals(Facets.ABSENT));
    Text listed = few(values.map(value -> Notation.value(parameter, value, true)));
    return listed.isEmpty() ? listed : Text.of(Notation.parameter(parameter) + " ").plus(listed);
  }

  /** How many draws the points rest on. */
  static Text draws(Stream<Curve.Point> points) {
    List<Long> counts =
        points
            .map(Curve.Point::repetitions)
            .filter(count -> count > 0)
            .distinct()
            .sorted()
            .toList();
    List<String> many = counts.stream().filter(count -> count > 1).map(Numerals::count).toList();
    if (many.isEmpty()) {
      return Text.of(counts.isEmpty() ? "No trial is stored yet." : "Each point is a single rule.");
    }
    String range =
        many.size() == 1 ? many.get(0) : many.get(0) + " to " + many.get(many.size() - 1);
    return Text.of(
        "Each point rests on "
            + range
            + " draws"
            + (many.size() < counts.size() ? ", or on one where there is no other." : "."));
  }

  /** What the bands and the black lines are. */
  static Text marks(Curves spec, boolean banded) {
    List<Text> sentences = new ArrayList<>();
    sentences.add(
        Text.of(
            switch (banded ? spec.band() : FigureSpec.Band.NONE) {
              case QUANTILES -> "Bands run from the 10% to the 90% quantile of the draws.";
              case INTERVAL ->
                  "Bands are 95% intervals for the "
                      + (spec.relativeTo().isEmpty() ? "mean." : "ratio.");
              case NONE -> "No band is shown.";
            }));
    for (Reference reference :
        Stream.concat(spec.references().stream(), spec.divisor().stream()).distinct().toList()) {
      sentences.add(
          Text.formula(
              switch (reference) {
                case TAIL -> "$r_{N}$ is the sum of the kernel’s eigenvalues after the first $N$.";
                case NEXT_EIGENVALUE ->
                    "$σ_{N+1}$ is the kernel’s largest eigenvalue after the first $N$.";
                case EXPECTED -> "The exact mean is that which theory gives, where it gives one.";
              }));
    }
    return Text.join(" ", sentences);
  }
}
