package org.quadbench.reports.document;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jfree.chart.ui.RectangleAnchor;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Lettering;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Mark.Anchor;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.Figure;
import org.quadbench.reports.figure.Figures;
import org.quadbench.reports.table.Tabular;

/** Sets paragraphs, figures and tables down A4 pages. A page grows to hold a figure at its size. */
public final class Pages implements Typesetter {
  private static final double WIDTH = 595.28;
  private static final double HEIGHT = 841.89;
  private static final double MARGIN = 54;
  private static final double MEASURE = WIDTH - 2 * MARGIN;
  private static final double GAP = 10;
  private static final Lettering BODY = new Lettering(9, 12.15);
  private static final Lettering SMALL = new Lettering(8, 10.8);

  private final List<Drawing> pages = new ArrayList<>();
  private List<Mark> marks = new ArrayList<>();
  private double width = WIDTH;
  private double y = MARGIN;

  private Pages() {}

  /** The pages of a report. */
  public static List<Drawing> of(Report report) {
    Pages set = new Pages();
    Document.write(report, set);
    set.turn();
    return set.pages;
  }

  private void turn() {
    double height = Math.max(HEIGHT, y + MARGIN - GAP);
    Drawing number = SMALL.wrap(Text.of(Integer.toString(pages.size() + 1)), Anchor.MIDDLE, width);
    marks.addAll(number.at(RectangleAnchor.LEFT, 0, height - MARGIN / 2));
    pages.add(new Drawing(width, height, marks));
    marks = new ArrayList<>();
    width = WIDTH;
    y = MARGIN;
  }

  /** Turns the page, and says so, if this much does not fit on it. */
  private boolean need(double height) {
    boolean full = y + height > HEIGHT - MARGIN && !marks.isEmpty();
    if (full) {
      turn();
    }
    return full;
  }

  private void add(Drawing block, double indent) {
    marks.addAll(block.at(RectangleAnchor.TOP_LEFT, MARGIN + indent, y));
    y += block.height();
  }

  private void lines(Text text, Lettering lettering, double indent) {
    for (Text line : text.wrap(MEASURE - indent, lettering.size())) {
      need(lettering.line());
      add(lettering.set(List.of(line), Anchor.START, MEASURE), indent);
    }
  }

  @Override
  public void title(String title) {
    lines(Text.of(title), new Lettering(16, 21.6), 0);
    y += 4;
  }

  @Override
  public void heading(String heading) {
    y += GAP;
    need(110);
    lines(Text.of(heading), new Lettering(12, 16.2), 0);
    y += 3;
  }

  @Override
  public void paragraph(Text text) {
    lines(text, BODY, 0);
    y += 4;
  }

  @Override
  public void listing(String text) {
    text.lines().forEach(line -> lines(Text.of(line.isEmpty() ? " " : line), SMALL, 14));
    y += 4;
  }

  /** Each figure has its text at the size of a paper's, whatever the zoom of its own files. */
  @Override
  public void figures(Report report) {
    for (Figure figure : Figures.of(report)) {
      Drawing drawing = figure.drawing();
      Text name = Text.of(figure.name() + ". ").bold();
      Drawing caption = BODY.wrap(name.plus(figure.caption()), Anchor.START, MEASURE);
      y += 4;
      need(drawing.height() + 4 + caption.height());
      width = Math.max(width, drawing.width() + 2 * MARGIN);
      add(drawing, Math.max(0, MEASURE - drawing.width()) / 2);
      y += 4;
      add(caption, 0);
      y += GAP;
    }
  }

  /** The introduction stays with the table, whose headings are repeated on each page. */
  @Override
  public void table(Text introduction, Tabular table) {
    need(100);
    paragraph(introduction);
    double[] widths = table.widths(MEASURE, SMALL.size(), GAP);
    Drawing headings = row(table, table.headings(), widths);
    double widest =
        Text.width(table.blocks().stream().map(Tabular.Block::heading).toList(), SMALL.size());
    double span = Math.max(headings.width(), Math.min(MEASURE, widest));
    Drawing head = Drawing.column(List.of(rule(span, 0.8f), headings, rule(span, 0.4f)), 0, false);
    for (int i = 0; i < table.blocks().size(); i++) {
      Tabular.Block block = table.blocks().get(i);
      boolean turned = need(SMALL.line() * (Math.min(block.rows().size(), 4) + 2));
      add(turned || i == 0 ? head : rule(span, 0.4f), 0);
      Drawing heading = SMALL.wrap(block.heading(), Anchor.START, MEASURE);
      if (heading.height() > 0) {
        Rectangle2D shade = new Rectangle2D.Double(MARGIN, y - 1, span, heading.height() + 1.5);
        marks.add(new Mark.Fill(shade, new Color(0xF0F0F0)));
        add(heading, 0);
      }
      for (List<Text> cells : block.rows()) {
        Drawing row = row(table, cells, widths);
        if (need(row.height())) {
          add(head, 0);
        }
        add(row, 0);
      }
    }
    add(rule(span, 0.8f), 0);
    lines(table.note(), SMALL, 0);
    y += 4;
  }

  private static Drawing rule(double span, float weight) {
    Mark line = new Mark.Stroke(new Line2D.Double(0, 2, span, 2), Pen.solid(Color.BLACK, weight));
    return new Drawing(span, 4, List.of(line));
  }

  private static Drawing row(Tabular table, List<Text> cells, double[] widths) {
    List<Drawing> row = new ArrayList<>();
    for (int i = 0; i < widths.length; i++) {
      Anchor anchor = table.columns().get(i).numeric() ? Anchor.END : Anchor.START;
      row.add(SMALL.wrap(cells.get(i), anchor, widths[i]));
    }
    double spare = MEASURE - Arrays.stream(widths).sum();
    return Drawing.row(row, Math.min(3 * GAP, spare / Math.max(1, widths.length - 1)));
  }
}
