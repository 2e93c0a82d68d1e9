package org.quadbench.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** All that report formats show. It holds plain data only, and needs no plugin to be read. */
public record Report(
    String title,
    List<Curve> curves,
    List<Ranking> rankings,
    List<FigureSpec> figures,
    Presentation presentation,
    List<NodeSet> nodeSets,
    List<Skip> skips,
    List<Failure> failures,
    List<Citation> citations,
    Provenance provenance) {

  /** Whether some of the suite's trials are not stored, as after {@code merge --partial}. */
  public boolean partial() {
    return provenance.trialsStored() < provenance.trialsPlanned();
  }

  /** The points of all its curves. */
  public Stream<Curve.Point> points() {
    return curves.stream().flatMap(curve -> curve.points().stream());
  }

  /** The sentence by which every figure and table admits that trials are missing, or nothing. */
  public String caveat() {
    long stored = provenance.trialsStored;
    long planned = provenance.trialsPlanned;
    return partial()
        ? String.format(Locale.ROOT, "Partial results: %,d of %,d trials.", stored, planned)
        : "";
  }

  /** A combination that cannot work, and why. */
  public record Skip(String what, String reason) {}

  /** How many trials of a series failed for one cause. */
  public record Failure(String what, String cause, long trials) {}

  /** The source of a plugin in use. */
  public record Citation(String plugin, String text) {}

  /**
   * Repetition 0 of a series at one size, for figures of nodes. Each point is a list of
   * coordinates.
   */
  public record NodeSet(
      SeriesName name, List<List<Double>> points, List<Double> weights, Scene scene) {}

  /**
   * How to reproduce the results.
   *
   * @param trialsStored fewer than {@code trialsPlanned} in a partial run
   */
  public record Provenance(
      String suiteName,
      String suiteSource,
      long seed,
      String version,
      long trialsStored,
      long trialsPlanned) {}
}
