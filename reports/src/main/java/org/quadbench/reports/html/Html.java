package org.quadbench.reports.html;

import com.google.common.hash.Hashing;
import com.google.common.html.HtmlEscapers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.quadbench.report.Report;
import org.quadbench.reports.document.Document;
import org.quadbench.reports.document.Resource;
import org.quadbench.reports.document.Typesetter;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.Exhibit;
import org.quadbench.reports.table.Tabular;

/** The report as one page that needs no network. */
public final class Html implements Typesetter {
  private final StringBuilder out = new StringBuilder();
  private final Report report;

  private Html(Report report) {
    this.report = report;
  }

  /** The file. */
  public static byte[] of(Report report) throws IOException {
    // Browsers hash a script after they have turned its line ends into line feeds.
    String script = Resource.text(Html.class, "report.js").replace("\r\n", "\n");
    String hash =
        Base64.getEncoder()
            .encodeToString(Hashing.sha256().hashString(script, StandardCharsets.UTF_8).asBytes());
    Html page = new Html(report);
    page.out
        .append("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n")
        .append(
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-"
                + hash
                + "'\">\n")
        .append(
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<link rel=\"icon\" href=\"data:,\">\n")
        .append("<title>" + escape(Document.title(report)) + "</title>\n")
        .append(
            "<style>\n"
                + Resource.text(Html.class, "report.css").replace("\r\n", "\n")
                + "</style>\n<main>\n");
    Document.write(report, page);
    page.out.append(
        "</main>\n<div id=\"tip\" role=\"status\"></div>\n<script>"
            + script
            + "</script>\n</html>\n");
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
      html.append(
          tag(
              run.level() > 0 ? "sup" : run.level() < 0 ? "sub" : "",
              tag(face, escape(run.text()))));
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
            "<tr class=\"block\"><th scope=\"rowgroup\" colspan=\""
                + table.columns().size()
                + "\">"
                + of(block.heading())
                + "</th></tr>\n");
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
      out.append(
          "<"
              + element
              + (table.columns().get(i).numeric() ? " class=\"number\">" : ">")
              + cells.get(i)
              + "</"
              + element
              + ">");
    }
    out.append("</tr>\n");
  }

  @Override
  public void figures() throws IOException {
    paragraph(
        Text.of(
            "Point at a curve, or tab to a panel and use the arrow keys, to read its numbers. A legend’s entry hides its curve, and “only” hides the others."));
    for (Exhibit exhibit : Exhibit.of(report)) {
      new HtmlFigure(exhibit, out).write();
    }
  }
}
