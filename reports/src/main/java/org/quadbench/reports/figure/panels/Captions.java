package org.quadbench.reports.figure.panels;

import static org.quadbench.reports.drawing.Numerals.count;
import static org.quadbench.reports.drawing.Text.formula;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Reference;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.naming.Item;
import org.quadbench.reports.naming.Notation;
import org.quadbench.reports.naming.Vocabulary;
import org.quadbench.spi.Target;

/** The sentences under a figure, from which a reader can tell what was run. */
record Captions(Report report, List<Item> items, Vocabulary vocabulary) {
  private static final int MOST_LISTED = 6;

  /** What is shown, the setting, any further sentences, and whether trials are missing. */
  Text of(Text what, List<?> further) {
    List<Object> sentences = new ArrayList<>(List.of(what));
    if (some(Facets.KERNEL, Facets.ABSENT)) {
      sentences.add(formula("Kernel: @.", plugins(Facets.KERNEL)));
    }
    if (some(Facets.MEASURE, Facets.ABSENT)) {
      sentences.add(formula("Measure: @.", plugins(Facets.MEASURE)));
    }
    if (some(Facets.TARGET, Target.ONE.text())) {
      Function<String, Text> name =
          g -> vocabulary.alias(Facets.TARGET, g).orElse(Notation.target(g));
      sentences.add(formula("Target $g$ = @.", few(values(items, Facets.TARGET).map(name))));
    }
    if (items.stream().anyMatch(item -> parameters(item, Facets.METRIC).findAny().isPresent())) {
      sentences.add(formula("Metric: @.", plugins(Facets.METRIC)));
    }
    sentences.addAll(further);
    sentences.add(report.caveat());
    return Text.join(" ", sentences);
  }

  /** The sizes of the items. */
  Text sizes() {
    return formula("$N$ = @", few(items.stream().map(Item::n).sorted()));
  }

  private static Text few(Stream<?> values) {
    List<?> all = values.distinct().toList();
    return all.size() <= MOST_LISTED ? Text.list(all) : Text.abridged(all);
  }

  private static Stream<String> values(List<Item> some, String facet) {
    return some.stream().map(item -> item.value(facet)).distinct();
  }

  private boolean some(String facet, String unless) {
    return !values(items, facet).allMatch(unless::equals);
  }

  /** The plugins of a kind, with the values of all their parameters. */
  private Text plugins(String kind) {
    List<Text> plugins = new ArrayList<>();
    for (List<Item> same :
        Multimaps.asMap(Multimaps.index(items, item -> item.value(kind))).values()) {
      Stream<String> parameters = same.stream().flatMap(item -> parameters(item, kind)).distinct();
      Text arguments = Text.join("; ", parameters.map(name -> argument(same, name)).toList());
      plugins.add(vocabulary.word(same.get(0), kind).aside(arguments));
    }
    return Text.list(plugins);
  }

  private static Stream<String> parameters(Item item, String kind) {
    return item.name().facets().stream()
        .filter(name -> name.startsWith(kind + ".") && !item.value(name).equals("auto"));
  }

  private static Text argument(List<Item> same, String parameter) {
    Stream<String> values = values(same, parameter).filter(value -> !value.equals(Facets.ABSENT));
    Text listed = few(values.map(value -> Notation.value(parameter, value, true)));
    return listed.isEmpty() ? listed : formula("@ @", Notation.parameter(parameter), listed);
  }

  /** How many draws the points rest on, and what the bands and the black lines are. */
  static List<Text> marks(Curves spec, List<Curve.Point> points) {
    SortedSet<Long> counts = new TreeSet<>(Lists.transform(points, Curve.Point::repetitions));
    boolean banded =
        points.stream()
            .map(point -> Stop.of(0, point, spec))
            .anyMatch(stop -> stop.low() < stop.high());
    List<String> sentences =
        new ArrayList<>(List.of(draws(counts.tailSet(2L), counts.contains(1L))));
    sentences.add(
        switch (banded ? spec.band() : FigureSpec.Band.NONE) {
          case QUANTILES -> "Bands run from the 10% to the 90% quantile of the draws.";
          case INTERVAL ->
              "Bands are 95% intervals for the "
                  + (spec.relativeTo().isEmpty() ? "mean." : "ratio.");
          case NONE -> "No band is shown.";
        });
    Stream.concat(spec.references().stream(), spec.divisor().stream())
        .distinct()
        .map(Captions::meaning)
        .forEach(sentences::add);
    return sentences.stream().map(Text::formula).toList();
  }

  private static String draws(SortedSet<Long> many, boolean single) {
    if (many.isEmpty()) {
      return single ? "Each point is a single rule." : "No trial is stored yet.";
    }
    String range = count(many.first()) + (many.size() == 1 ? "" : " to " + count(many.last()));
    return "Each point rests on "
        + range
        + (single ? " draws, or on one where there is no other." : " draws.");
  }

  private static String meaning(Reference reference) {
    return switch (reference) {
      case TAIL -> "$r_{N}$ is the sum of the kernel’s eigenvalues after the first $N$.";
      case NEXT_EIGENVALUE -> "$σ_{N+1}$ is the kernel’s largest eigenvalue after the first $N$.";
      case EXPECTED -> "The exact mean is that which theory gives, where it gives one.";
    };
  }
}
