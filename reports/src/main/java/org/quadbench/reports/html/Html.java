package org.quadbench.reports.html;

import static com.google.common.base.Strings.lenientFormat;

import com.google.common.hash.Hashing;
import com.google.common.html.HtmlEscapers;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.quadbench.report.Report;
import org.quadbench.reports.document.Document;
import org.quadbench.reports.document.Resource;
import org.quadbench.reports.document.Typesetter;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.table.Tabular;

/** The report as one page that needs no network. */
public final class Html implements Typesetter {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-%s'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <title>%s</title>
      <style>
      %s</style>
      <main>
      """;

  private final StringBuilder out = new StringBuilder();

  private Html() {}

  /** The file. */
  public static byte[] of(Report report) {
    String script = Resource.text(Html.class, "report.js");
    byte[] hash = Hashing.sha256().hashString(script, StandardCharsets.UTF_8).asBytes();
    Html page = new Html();
    page.out.append(
        lenientFormat(
            HEAD,
            Base64.getEncoder().encodeToString(hash),
            escape(Document.title(report)),
            Resource.text(Html.class, "report.css")));
    Document.write(report, page);
    page.out.append("</main>\n<div id=\"tip\" role=\"status\"></div>\n");
    page.out.append("<script>" + script + "</script>\n</html>\n");
    return page.out.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** For the inside of an element or of a quoted attribute. */
  static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }

  static String of(Text text) {
    StringBuilder html = new StringBuilder();
    for (Text.Run run : text.runs()) {
      String face = run.face() == Text.Face.ITALIC ? "i" : run.face() == Text.Face.BOLD ? "b" : "";
      String script = run.level() > 0 ? "sup" : run.level() < 0 ? "sub" : "";
      html.append(tag(script, tag(face, escape(run.text()))));
    }
    return html.toString();
  }

  private static String tag(String name, String content) {
    return name.isEmpty() ? content : "<" + name + ">" + content + "</" + name + ">";
  }

  private void block(String name, String content) {
    out.append(tag(name, content)).append('\n');
  }

  @Override
  public void title(String title) {
    block("h1", of(Text.of(title)));
  }

  @Override
  public void heading(String heading) {
    block("h2", escape(heading));
  }

  @Override
  public void paragraph(Text text) {
    block("p", of(text));
  }

  @Override
  public void listing(String text) {
    block("pre", escape(text));
  }

  @Override
  public void table(Text introduction, Tabular table) {
    paragraph(introduction);
    out.append("<div class=\"table\" tabindex=\"0\"><table>\n<thead>");
    row(table, "th", table.headings().stream().map(heading -> tag("button", of(heading))).toList());
    out.append("</thead>\n");
    for (Tabular.Block block : table.blocks()) {
      out.append("<tbody>");
      if (!block.heading().isEmpty()) {
        out.append(
            "<tr class=\"block\"><th scope=\"rowgroup\" colspan=\"" + table.columns().size());
        out.append("\">" + of(block.heading()) + "</th></tr>\n");
      }
      block.rows().forEach(cells -> row(table, "td", cells.stream().map(Html::of).toList()));
      out.append("</tbody>\n");
    }
    out.append("</table></div>\n");
    if (!table.note().isEmpty()) {
      out.append("<p class=\"note\">" + of(table.note()) + "</p>\n");
    }
  }

  private void row(Tabular table, String element, List<String> cells) {
    out.append("<tr>");
    for (int i = 0; i < cells.size(); i++) {
      String kind = table.columns().get(i).numeric() ? " class=\"number\"" : "";
      out.append("<" + element + kind + ">" + cells.get(i) + "</" + element + ">");
    }
    out.append("</tr>\n");
  }

  @Override
  public void figures(Report report) {
    paragraph(
        Text.of(
            "Point at a curve, or tab to a panel and use the arrow keys, to read its numbers. A legend’s entry hides its curve, and “only” hides the others."));
    HtmlFigure.write(report, out);
  }
}
