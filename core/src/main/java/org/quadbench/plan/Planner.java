package org.quadbench.plan;

import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Presentation;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Value;
import org.quadbench.suite.FigureReader;
import org.quadbench.suite.PresentationReader;
import org.quadbench.suite.Suite;
import org.quadbench.suite.SuiteFile;
import org.quadbench.suite.SuiteReader;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Names;

/** Turns a suite into a plan, or into the list of all its mistakes. */
public final class Planner {
  private final Catalogue catalogue;

  /** Plans with the plugins of this catalogue. */
  @Inject
  public Planner(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /**
   * The plan of a suite.
   *
   * @param repetitions takes the place of every {@code repetitions} of a random sampler
   * @throws BadInput with every mistake on a line of its own
   */
  public Plan plan(SuiteFile file, OptionalInt repetitions) {
    int asked = repetitions.orElse(1);
    if (asked < 1 || asked > Limits.REPETITIONS) {
      throw new BadInput("repetitions must be from 1 to " + Limits.REPETITIONS + ", not " + asked);
    }
    Mistakes mistakes = new Mistakes(file.where());
    Suite suite = SuiteReader.read(file, catalogue, mistakes);
    List<Series> series = List.of();
    List<Report.Skip> skips = List.of();
    if (withinLimits(suite, mistakes)) {
      Crossing crossing = new Crossing(suite, repetitions, catalogue, mistakes);
      series = crossing.series();
      skips = Stream.concat(catalogue.replaced().stream(), crossing.skips().stream()).toList();
      series.forEach(one -> requireFeasible(one, suite, mistakes));
    }
    // Series that mistakes have left out would make the figures seem wrong too.
    Map<SeriesName, Set<Integer>> planned = new LinkedHashMap<>();
    if (mistakes.count() == 0) {
      series.forEach(one -> planned.put(one.name(), one.repetitions().keySet()));
      List<String> labels = series.stream().map(Series::label).distinct().toList();
      suite.baseline().ifPresent(typed -> requireLabel(typed, labels, mistakes));
    }
    List<FigureSpec> figures =
        FigureReader.read(suite.document(), planned, mistakes).orElse(List.of());
    Presentation presentation = new PresentationReader(planned, mistakes).read(suite.document());
    mistakes.raise();
    return new Plan(
        file.name(),
        suite.title(),
        suite.seed(),
        file.text(),
        suite.inputs(),
        series,
        suite.baseline().map(Value.Text::text).orElse(""),
        skips,
        figures,
        presentation);
  }

  private static void requireLabel(Value.Text typed, List<String> labels, Mistakes mistakes) {
    if (!labels.contains(typed.text())) {
      mistakes.add(typed, "baseline", Names.unknown("label", typed.text(), labels));
    }
  }

  private static void requireFeasible(Series series, Suite suite, Mistakes mistakes) {
    int n = series.repetitions().lastKey();
    if (n > Limits.DENSE_SIZE) {
      double operations =
          series.drawing(n).plus(series.weighing(n)).plus(series.scoring(n)).operations();
      String what = series.label() + " on " + series.kernel().choice().text();
      mistakes.attempt(suite.document(), "sizes", () -> Memory.requireTime(what, n, operations));
    }
  }

  private static boolean withinLimits(Suite suite, Mistakes mistakes) {
    long before = mistakes.count();
    for (Suite.Use<Kernel> kernel : suite.kernels()) {
      if (kernel.made().measure().dimension() > Limits.DIMENSION) {
        mistakes.add(
            kernel.at(),
            kernel.choice().name(),
            "has more than the limit of " + Limits.DIMENSION + " dimensions");
      }
    }
    // An empty factor counts as one, since the others are still crossed to find their mistakes.
    double shared =
        (double) suite.kernels().size()
            * Math.max(1, suite.targets().size())
            * Math.max(1, suite.metrics().size());
    double series = 0;
    double points = 0;
    for (Suite.Method method : suite.methods()) {
      double own = shared * method.samplers().size() * Math.max(1, method.estimators().size());
      series += own;
      points += own * method.sizes().orElse(suite.sizes()).size();
    }
    if (series > Limits.SERIES || points > Limits.POINTS) {
      String excess =
          series > Limits.SERIES
              ? Decimal.of(series) + " series, and the limit is " + Limits.SERIES
              : Decimal.of(points)
                  + " points (series times sizes), and the limit is "
                  + Limits.POINTS;
      mistakes.add(suite.document(), "suite", "asks for " + excess);
    }
    return mistakes.count() == before;
  }
}
