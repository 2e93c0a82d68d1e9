package org.quadbench.reports.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Curves;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.report.FigureSpec.Statistic;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.layout.Sheet;
import org.quadbench.reports.figure.layout.Sheets;
import org.quadbench.reports.figure.panels.Panels;

/**
 * A figure for a reader to explore. Its panels are apart, so that a screen of any width can arrange
 * them, and it has a view for each statistic.
 *
 * @param columns the most panels to put side by side
 * @param fields the names of the numbers behind each point
 * @param views the author's first; all have the same panels and points in the same order
 */
public record Exhibit(String name, Text title, int columns, List<String> fields, List<View> views) {
  /** The figure with one statistic. */
  public record View(Statistic statistic, Text caption, List<Sheet> panels) {}

  /** Those of all the figures of a report. */
  public static List<Exhibit> of(Report report) {
    Function<FigureSpec, Panels> maker = Panels.of(report, false);
    List<Exhibit> exhibits = new ArrayList<>();
    for (FigureSpec spec : Figures.specs(report)) {
      List<View> views = new ArrayList<>();
      List<String> fields = List.of();
      int columns = 1;
      for (Statistic statistic : statistics(report, spec)) {
        Panels panels = maker.apply(with(spec, statistic));
        Sheets sheets = new Sheets(panels, Page.DEFAULT);
        views.add(new View(statistic, Figures.caption(report, panels), sheets.apart()));
        fields = panels.fields();
        columns = sheets.columns();
      }
      exhibits.add(new Exhibit(spec.name(), Text.of(spec.page().title()), columns, fields, views));
    }
    return exhibits;
  }

  /** The figure's own statistic, and the others that say something more. */
  private static List<Statistic> statistics(Report report, FigureSpec spec) {
    boolean others =
        spec.content() == FigureSpec.Content.CURVES
            && spec.curves().rival().isEmpty()
            && report.curves().stream()
                .filter(curve -> spec.shows(curve.name()))
                .flatMap(curve -> curve.points().stream())
                .anyMatch(point -> point.repetitions() > 1);
    return Stream.concat(
            Stream.of(spec.curves().statistic()),
            Arrays.stream(Statistic.values()).filter(statistic -> others))
        .distinct()
        .toList();
  }

  private static FigureSpec with(FigureSpec spec, Statistic statistic) {
    Curves own = spec.curves();
    if (statistic == own.statistic()) {
      return spec;
    }
    FigureSpec.Band band =
        statistic == Statistic.SD || own.band() == FigureSpec.Band.NONE
            ? FigureSpec.Band.NONE
            : FigureSpec.Band.QUANTILES;
    Page page = spec.page();
    // The author's label of y may name the statistic.
    return new FigureSpec(
        spec.name(),
        spec.content(),
        spec.filter(),
        spec.sizes(),
        spec.split(),
        new Curves(
            statistic,
            band,
            own.x(),
            own.axes(),
            own.fit(),
            own.references(),
            own.slopes(),
            own.relativeTo()),
        new Page(
            page.width(),
            page.height(),
            page.legend(),
            "",
            page.xlabel(),
            page.title(),
            page.fontSize(),
            page.names()));
  }
}
