package org.quadbench.reports.html;

import com.google.common.collect.ImmutableMap;
import com.google.gson.Gson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.quadbench.numerics.Decimal;
import org.quadbench.report.FigureSpec;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.Exhibit;
import org.quadbench.reports.figure.layout.Frame;
import org.quadbench.reports.figure.layout.Legends;
import org.quadbench.reports.figure.layout.Sheet;
import org.quadbench.reports.figure.panels.Layer;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.format.Svg;

/**
 * A figure in report.html. Its pictures are the marks that every format paints; report.js only
 * shows, hides and looks up what is written here.
 */
final class HtmlFigure {
  private static final double KEY = 16;

  private final Exhibit exhibit;
  private final StringBuilder out;

  /** The number of each series, by which its marks, its entries and its data go together. */
  private final Map<Text, Integer> numbers = new LinkedHashMap<>();

  HtmlFigure(Exhibit exhibit, StringBuilder out) {
    this.exhibit = exhibit;
    this.out = out;
  }

  void write() throws IOException {
    List<Exhibit.View> views = exhibit.views();
    out.append(
        "<figure data-name=\""
            + Html.escape(exhibit.name())
            + "\">\n<header><h3>"
            + Html.of(exhibit.title().isEmpty() ? Text.of(exhibit.name()) : exhibit.title())
            + "</h3>\n");
    if (views.size() > 1) {
      out.append("<label>Statistic <select autocomplete=\"off\">");
      views.forEach(
          view ->
              out.append(
                  "<option>" + FigureSpec.word(view.statistic()).replace('-', ' ') + "</option>"));
      out.append("</select></label>\n");
    }
    out.append("<button class=\"csv\">Data as CSV</button></header>\n");
    for (int i = 0; i < views.size(); i++) {
      out.append(i == 0 ? "<div class=\"view\">\n" : "<div class=\"view\" hidden>\n");
      view(views.get(i));
      out.append("</div>\n");
    }
    data(views.get(0));
    out.append("</figure>\n");
  }

  private String series(Text name) {
    return " data-series=\"" + number(name) + "\"";
  }

  private int number(Text name) {
    return numbers.computeIfAbsent(name, unseen -> numbers.size());
  }

  private void view(Exhibit.View view) throws IOException {
    List<Panel> panels =
        view.panels().stream().map(sheet -> sheet.frames().get(0).panel()).toList();
    Set<Text> drawn =
        panels.stream()
            .flatMap(panel -> panel.layers().stream())
            .map(Layer::series)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    Legends legends = new Legends(panels);
    out.append("<ul class=\"legend\">\n");
    for (Entry entry : legends.keys()) {
      String name = Html.of(entry.name());
      out.append(
          drawn.contains(entry.name())
              ? "<li"
                  + series(entry.name())
                  + "><button class=\"toggle\" aria-pressed=\"true\">"
                  + key(entry)
                  + name
                  + "</button><button class=\"only\" aria-label=\"Only "
                  + Html.escape(entry.name().unicode())
                  + "\">only</button></li>\n"
              : "<li>" + key(entry) + name + "</li>\n");
    }
    out.append("</ul>\n<div class=\"panels\" style=\"--columns: " + exhibit.columns() + "\">\n");
    for (Sheet sheet : view.panels()) {
      panel(sheet);
    }
    Text remarks =
        Text.join(
            " ",
            legends.remarks().stream()
                .map(remark -> Text.of("Under the panels are ").plus(remark.name()).plus("."))
                .toList());
    out.append(
        "</div>\n<p class=\"caption\">"
            + Html.of(Text.join(" ", List.of(view.caption(), remarks)))
            + "</p>\n");
  }

  private static String key(Entry entry) throws IOException {
    return Svg.start(KEY, 10, "class=\"key\" aria-hidden=\"true\"")
        + Svg.elements(entry.key(0, 5, KEY))
        + "</svg>";
  }

  private void panel(Sheet sheet) throws IOException {
    Frame frame = sheet.frames().get(0);
    Panel panel = frame.panel();
    String places =
        panel.data().stream()
            .map(datum -> frame.place(datum.at()))
            .map(at -> Numerals.length(at.getX()) + "," + Numerals.length(at.getY()))
            .collect(Collectors.joining(" "));
    String name = Html.escape(Text.join(": ", List.of(panel.title(), panel.yLabel())).unicode());
    out.append("<div>")
        .append(
            Svg.start(
                sheet.width(),
                sheet.height(),
                "class=\"panel\" tabindex=\"0\" role=\"application\" aria-label=\""
                    + name
                    + "\" data-places=\""
                    + places
                    + "\""));
    out.append(Svg.elements(frame.with(List.of()).marks())).append(Svg.elements(sheet.furniture()));
    for (Map.Entry<Layer, List<Mark>> layer : frame.layerMarks().entrySet()) {
      Text series = layer.getKey().series();
      out.append(series.isEmpty() ? "<g>" : "<g" + series(series) + ">")
          .append(Svg.elements(layer.getValue()))
          .append("</g>\n");
    }
    out.append("</svg><ul class=\"rates\">");
    for (Entry entry : panel.series()) {
      if (!entry.rate().isEmpty()) {
        out.append(
            "<li" + series(entry.name()) + ">" + key(entry) + Html.of(entry.rate()) + "</li>");
      }
    }
    out.append("</ul></div>\n");
  }

  /** For each panel its title and its rows, which start with the number of their series. */
  private void data(Exhibit.View view) {
    List<Map<String, Object>> panels = new ArrayList<>();
    for (Sheet sheet : view.panels()) {
      Panel panel = sheet.frames().get(0).panel();
      panels.add(
          ImmutableMap.of(
              "title",
              panel.title().unicode(),
              "rows",
              panel.data().stream().map(this::row).toList()));
    }
    // Gson writes < as an escape, so no label can end the script.
    String json =
        new Gson()
            .toJson(
                ImmutableMap.of(
                    "fields",
                    exhibit.fields(),
                    "series",
                    numbers.keySet().stream().map(Text::unicode).toList(),
                    "panels",
                    panels));
    out.append("<script type=\"application/json\">").append(json).append("</script>\n");
  }

  /** Numbers as result files have them. */
  private String row(Panel.Datum datum) {
    return datum.values().stream()
        .map(value -> value.isNaN() ? "" : Decimal.of(value))
        .collect(Collectors.joining(",", number(datum.series()) + ",", ""));
  }
}
