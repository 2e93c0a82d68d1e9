package org.quadbench.reports;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.quadbench.report.Curve;
import org.quadbench.report.Facets;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Presentation;
import org.quadbench.report.Ranking;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Definition;
import org.quadbench.spi.ReportFormat;
import org.quadbench.statistics.Nature;
import org.quadbench.statistics.Rates;
import org.quadbench.suite.FigureReader;
import org.quadbench.suite.PresentationReader;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Yaml;

/** Reports made from formulas. */
public final class Samples {
  public static final String HOSTILE = "=OKQ γ & 100% <a>";

  private Samples() {}

  /** Parameters come as "kernel.order=2". */
  public static SeriesName name(String label, String target, String metric, String... parameters) {
    SortedMap<String, String> values = new TreeMap<>();
    for (String parameter : parameters) {
      int at = parameter.indexOf('=');
      values.put(parameter.substring(0, at), parameter.substring(at + 1));
    }
    return new SeriesName("periodic-sobolev", "dpp", "okq", target, metric, label, values);
  }

  public static Curve.Point point(int n, double mean) {
    return point(n, mean, 0, 0, 0);
  }

  public static Curve.Point point(int n, double mean, int rounding, int unresolved, int failed) {
    double tail = 5 / Math.pow(n, 3);
    return new Curve.Point(
        n,
        100,
        rounding,
        unresolved,
        failed,
        mean,
        0.9 * mean,
        1.2 * mean,
        0.7 * mean,
        0.3 * mean,
        2 * mean,
        0.6 * mean,
        mean,
        tail,
        3 * tail / n,
        mean,
        mean,
        mean,
        new Curve.Scatter(mean / 10, 0, 0.1, 0));
  }

  /** A point without doubtful trials, whose mean has this interval. */
  public static Curve.Point interval(int n, double mean, double low, double high) {
    Curve.Point p = point(n, mean);
    return new Curve.Point(
        n,
        100,
        0,
        0,
        0,
        mean,
        low,
        high,
        p.median(),
        p.q10(),
        p.q90(),
        p.geometricMean(),
        p.expected(),
        p.tail(),
        p.nextEigenvalue(),
        mean,
        p.sd(),
        p.bound(),
        p.scatter());
  }

  public static Curve curve(SeriesName name, List<Curve.Point> points) {
    return new Curve(
        name,
        false,
        points,
        Rates.ofMeans(points, new Nature(true, false, true, false)),
        new Curve.Check(Curve.Verdict.AGREES, "the gap is within chance", 1, 0.98, 1.02),
        List.of());
  }

  /** scale·N^rate at N = 4, 8, …, 128. */
  public static Curve power(SeriesName name, double scale, double rate) {
    return curve(
        name,
        IntStream.rangeClosed(2, 7)
            .mapToObj(k -> point(1 << k, scale * Math.pow(1 << k, rate)))
            .toList());
  }

  /** Two orders, three methods and three targets. */
  public static List<Curve> grid() {
    List<Curve> curves = new ArrayList<>();
    for (int order = 2; order <= 3; order++) {
      for (String label : List.of("EZQ", "KBIQ", "OKQ")) {
        for (int m : List.of(1, 10, 20)) {
          curves.add(
              power(
                  name(label, "e" + m, "wce2", "kernel.order=" + order),
                  30.0 / m,
                  -2 * order + (label.equals("EZQ") ? 1 : 0)));
        }
      }
    }
    return curves;
  }

  /** Twelve methods with long labels, in three orders. */
  public static List<Curve> crowd() {
    List<Curve> curves = new ArrayList<>();
    for (int order = 1; order <= 3; order++) {
      for (int i = 0; i < 12; i++) {
        String label =
            i == 0
                ? HOSTILE
                : "method " + i + " with a name that goes on".repeat(i % 3 + (i == 7 ? 5 : 0));
        curves.add(
            power(
                name(label, "one", "wce2", "kernel.order=" + order),
                1 + i,
                -order * (1 + i / 11.0)));
      }
    }
    return curves;
  }

  /** A report with figures as a suite writes them. */
  public static Report report(List<Curve> curves, String figures) {
    return report(curves, figures, List.of());
  }

  public static Report report(List<Curve> curves, String figures, List<Report.NodeSet> nodes) {
    return report(curves, figures, "{}", nodes);
  }

  /** The same, with the methods and tables of a suite. */
  public static Report report(
      List<Curve> curves, String figures, String suite, List<Report.NodeSet> nodes) {
    Map<SeriesName, List<Integer>> planned = new LinkedHashMap<>();
    curves.forEach(
        curve -> planned.put(curve.name(), curve.points().stream().map(Curve.Point::n).toList()));
    Mistakes mistakes = new Mistakes("suite.yaml");
    List<FigureSpec> specs =
        FigureReader.read(
                Yaml.parse("suite.yaml", "figures:\n" + figures.indent(2)), planned, mistakes)
            .orElseThrow();
    Presentation presentation =
        new PresentationReader(planned, mistakes).read(Yaml.parse("suite.yaml", suite));
    mistakes.raise();
    return new Report(
        "A title",
        curves,
        rankings(curves),
        specs,
        presentation,
        nodes,
        List.of(new Report.Skip("ez on matern", "it has no basis")),
        List.of(new Report.Failure("iid + ez", "two nodes coincide", 3)),
        List.of(new Report.Citation("ez", "Ermakov and Zolotukhin 1960")),
        new Report.Provenance("sample", "seed: 7\nfigures:\n  - " + figures, 7, "0.1.0", 60, 60));
  }

  /** Methods by their means, where one that has less than half the next one's is ahead of it. */
  private static List<Ranking> rankings(List<Curve> curves) {
    Map<List<Object>, List<Integer>> contests = new LinkedHashMap<>();
    for (int i = 0; i < curves.size(); i++) {
      SeriesName name = curves.get(i).name();
      contests
          .computeIfAbsent(
              List.of(name.target(), name.metric(), Facets.value(name, "kernel.order")),
              key -> new ArrayList<>())
          .add(i);
    }
    List<Ranking> rankings = new ArrayList<>();
    for (List<Integer> entrants : contests.values()) {
      SortedMap<Integer, List<Ranking.Place>> bySize = new TreeMap<>();
      curves
          .get(entrants.get(0))
          .points()
          .forEach(point -> bySize.put(point.n(), places(curves, entrants, point.n())));
      rankings.add(new Ranking(entrants, Optional.empty(), bySize.lastKey(), bySize));
    }
    return rankings;
  }

  private static List<Ranking.Place> places(List<Curve> curves, List<Integer> entrants, int n) {
    IntFunction<Curve.Point> at = i -> curves.get(i).at(n).orElseThrow();
    List<Integer> order =
        entrants.stream()
            .filter(i -> curves.get(i).at(n).isPresent())
            .sorted(Comparator.comparingDouble(i -> at.apply(i).mean()))
            .toList();
    List<Ranking.Place> places = new ArrayList<>();
    int rank = 1;
    for (int k = 0; k < order.size(); k++) {
      Curve.Point own = at.apply(order.get(k));
      double ratio =
          k + 1 < order.size() ? own.mean() / at.apply(order.get(k + 1)).mean() : Double.NaN;
      Optional<Curve.Comparison> next =
          Double.isNaN(ratio)
              ? Optional.empty()
              : Optional.of(new Curve.Comparison(n, "", true, ratio, ratio / 2, 2 * ratio, 0.75));
      places.add(
          new Ranking.Place(
              order.get(k),
              Double.isNaN(own.mean()) ? OptionalInt.empty() : OptionalInt.of(rank),
              own,
              next,
              ratio < 0.5));
      rank = ratio < 0.5 ? k + 2 : rank;
    }
    return places;
  }

  /** The report with only 50 of its 60 values stored. */
  public static Report partial(Report whole) {
    return new Report(
        whole.title(),
        whole.curves(),
        whole.rankings(),
        whole.figures(),
        whole.presentation(),
        whole.nodeSets(),
        whole.skips(),
        whole.failures(),
        whole.citations(),
        new Report.Provenance("sample", "seed: 7", 7, "0.1.0", 50, 60));
  }

  /** The files of all formats, by path. */
  public static Map<String, byte[]> files(Report report) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Definition<?> format : new ReportsPlugin().definitions()) {
      ((ReportFormat) format.maker().apply(Arguments.NONE)).write(report, files::put);
    }
    return files;
  }
}
