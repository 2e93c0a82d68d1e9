package org.quadbench.reports.html;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.Curve;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Statistic;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.Figures;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.layout.Legends;
import org.quadbench.reports.figure.layout.Sheet;
import org.quadbench.reports.figure.layout.Sheets;
import org.quadbench.reports.figure.panels.Layer;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.panels.Panels;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.format.Svg;

/**
 * A figure in report.html. Its panels are apart, so that a screen of any width can arrange them,
 * and it has a view for each statistic. Its pictures are the marks that every format paints;
 * report.js only shows, hides and looks up what is written here.
 */
final class HtmlFigure {
  private final StringBuilder out;

  /** The number of each series, by which its marks, its entries and its data go together. */
  private final Map<Text, Integer> numbers = new LinkedHashMap<>();

  private HtmlFigure(StringBuilder out) {
    this.out = out;
  }

  /** Writes all the figures of a report. */
  static void write(Report report, StringBuilder out) {
    BiFunction<FigureSpec, Statistic, Panels> maker = Panels.of(report, false);
    for (FigureSpec spec : Figures.specs(report)) {
      new HtmlFigure(out).write(spec, statistics(report, spec), maker);
    }
  }

  /** The figure's own statistic, and the others that say something more. */
  private static List<Statistic> statistics(Report report, FigureSpec spec) {
    Set<Statistic> statistics = new LinkedHashSet<>(List.of(spec.curves().statistic()));
    Stream<Curve.Point> points =
        report.curves().stream()
            .filter(curve -> spec.shows(curve.name()))
            .flatMap(curve -> curve.points().stream());
    if (spec.content() == FigureSpec.Content.CURVES
        && spec.curves().rival().isEmpty()
        && points.anyMatch(point -> point.repetitions() > 1)) {
      statistics.addAll(List.of(Statistic.values()));
    }
    return List.copyOf(statistics);
  }

  private void write(
      FigureSpec spec,
      List<Statistic> statistics,
      BiFunction<FigureSpec, Statistic, Panels> maker) {
    String title = spec.page().title().isEmpty() ? spec.name() : spec.page().title();
    out.append("<figure data-name=\"" + Html.escape(spec.name()) + "\">\n");
    out.append("<header><h3>" + Html.of(Text.of(title)) + "</h3>\n");
    if (statistics.size() > 1) {
      out.append("<label>Statistic <select autocomplete=\"off\">");
      for (Statistic statistic : statistics) {
        out.append("<option>" + FigureSpec.word(statistic).replace('-', ' ') + "</option>");
      }
      out.append("</select></label>\n");
    }
    out.append("<button class=\"csv\">Data as CSV</button></header>\n");
    for (Statistic statistic : statistics) {
      view(maker.apply(spec, statistic), statistic == statistics.get(0));
    }
    out.append("</figure>\n");
  }

  private String series(Text name) {
    return " data-series=\"" + number(name) + "\"";
  }

  private int number(Text name) {
    return numbers.computeIfAbsent(name, unseen -> numbers.size());
  }

  /**
   * All views have the same panels and points in the same order, so the first one's data serve them
   * all.
   */
  private void view(Panels content, boolean first) {
    Sheets sheets = Sheets.of(content, FigureSpec.Page.DEFAULT);
    List<Panel> panels = sheets.panels();
    Legends legends = Legends.of(panels);
    out.append("<div class=\"view\"" + (first ? "" : " hidden") + ">\n<ul class=\"legend\">\n");
    legends.keys().forEach(entry -> entry(entry, panels));
    out.append("</ul>\n<div class=\"panels\" style=\"--columns: " + sheets.columns() + "\">\n");
    panels.forEach(panel -> panel(sheets.apart(panel)));
    out.append("</div>\n<p class=\"caption\">" + Html.of(content.caption()));
    for (Entry remark : legends.remarks()) {
      out.append(" Under the panels are " + Html.of(remark.name()) + ".");
    }
    out.append("</p>\n</div>\n");
    if (first) {
      data(panels);
    }
  }

  /** An entry has buttons if some layer belongs to it. */
  private void entry(Entry entry, List<Panel> panels) {
    Text name = entry.name();
    String shown = key(entry) + Html.of(name);
    if (panels.stream()
        .flatMap(panel -> panel.layers().stream())
        .map(Layer::series)
        .noneMatch(name::equals)) {
      out.append("<li>" + shown + "</li>\n");
    } else {
      out.append("<li" + series(name) + "><button class=\"toggle\" aria-pressed=\"true\">" + shown);
      out.append(
          "</button><button class=\"only\" aria-label=\"Only " + Html.escape(name.unicode()));
      out.append("\">only</button></li>\n");
    }
  }

  private String key(Entry entry) {
    return Svg.element(entry.key(16, 10), "class=\"key\" aria-hidden=\"true\"", this::series);
  }

  private void panel(Sheet sheet) {
    Frame frame = sheet.frames().get(0);
    Panel panel = frame.panel();
    String places =
        panel.data().stream()
            .map(datum -> frame.place(datum.at()))
            .map(at -> Numerals.length(at.getX()) + "," + Numerals.length(at.getY()))
            .collect(Collectors.joining(" "));
    String name = Html.escape(Text.join(": ", List.of(panel.title(), panel.yLabel())).unicode());
    String attributes = "class=\"panel\" tabindex=\"0\" role=\"application\" aria-label=\"" + name;
    out.append(
        "<div>"
            + Svg.element(
                sheet.drawing(), attributes + "\" data-places=\"" + places + "\"", this::series));
    out.append("<ul class=\"rates\">");
    for (Entry entry : panel.series()) {
      if (!entry.rate().isEmpty()) {
        out.append(
            "<li" + series(entry.name()) + ">" + key(entry) + Html.of(entry.rate()) + "</li>");
      }
    }
    out.append("</ul></div>\n");
  }

  /** For each panel its title and its rows, which start with the number of their series. */
  private void data(List<Panel> panels) {
    // Nodes in fewer dimensions than the others lack some of the fields.
    Set<String> fields =
        panels.stream()
            .flatMap(panel -> panel.data().stream().limit(1))
            .map(datum -> datum.numbers().get().keySet())
            .max(Comparator.comparingInt(Set::size))
            .orElse(ImmutableSet.of());
    List<Object> tables = new ArrayList<>();
    for (Panel panel : panels) {
      List<String> rows = panel.data().stream().map(datum -> row(datum, fields)).toList();
      tables.add(ImmutableMap.of("title", panel.title().unicode(), "rows", rows));
    }
    List<String> series = numbers.keySet().stream().map(Text::unicode).toList();
    // Gson writes < as an escape, so no label can end the script.
    String json =
        new Gson().toJson(ImmutableMap.of("fields", fields, "series", series, "panels", tables));
    out.append("<script type=\"application/json\">").append(json).append("</script>\n");
  }

  /** Numbers as result files have them. */
  private String row(Panel.Datum datum, Set<String> fields) {
    return fields.stream()
        .map(datum.numbers().get()::get)
        .map(value -> value == null || value.isNaN() ? "" : Decimal.of(value))
        .collect(Collectors.joining(",", number(datum.series()) + ",", ""));
  }
}
