package org.quadbench.reports.document;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Mark.Anchor;
import org.quadbench.reports.drawing.Pen;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.Figure;
import org.quadbench.reports.table.Tabular;

/** Sets paragraphs, figures and tables down A4 pages. A page grows to hold a figure at its size. */
public final class Pages implements Typesetter {
  private static final double WIDTH = 595.28;
  private static final double HEIGHT = 841.89;
  private static final double MARGIN = 54;
  private static final double MEASURE = WIDTH - 2 * MARGIN;
  private static final double BODY = 9;
  private static final double SMALL = 8;
  private static final double LEADING = 1.35;
  private static final double GAP = 10;

  private final List<Figure> figures;
  private final List<Drawing> pages = new ArrayList<>();
  private List<Mark> marks = new ArrayList<>();
  private double width = WIDTH;
  private double y = MARGIN;

  private Pages(List<Figure> figures) {
    this.figures = figures;
  }

  /** The pages of a report. */
  public static List<Drawing> of(Report report, List<Figure> figures) throws IOException {
    Pages set = new Pages(figures);
    Document.write(report, set);
    set.turn();
    return set.pages;
  }

  private void turn() {
    double height = Math.max(HEIGHT, y + MARGIN - GAP);
    marks.add(
        new Mark.Label(
            Text.of(Integer.toString(pages.size() + 1)),
            width / 2,
            height - MARGIN / 2,
            SMALL,
            Anchor.MIDDLE,
            MEASURE));
    pages.add(new Drawing(width, height, marks, 1));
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

  @Override
  public void title(String title) {
    lines(Text.of(title), 16, 0);
    y += 4;
  }

  @Override
  public void heading(String heading) {
    y += GAP;
    need(110);
    lines(Text.of(heading), 12, 0);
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

  private void lines(Text text, double size, double indent) {
    for (Text line : text.wrap(MEASURE - indent, size)) {
      need(LEADING * size);
      marks.add(new Mark.Label(line, MARGIN + indent, y + size, size, Anchor.START, MEASURE));
      y += LEADING * size;
    }
  }

  /** Each figure has its text at the size of a paper's, whatever the zoom of its own files. */
  @Override
  public void figures() {
    figures.forEach(
        figure ->
            figure(figure.drawing(), Text.of(figure.name() + ". ").bold().plus(figure.caption())));
  }

  private void figure(Drawing figure, Text caption) {
    double captionHeight = LEADING * BODY * caption.wrap(MEASURE, BODY).size();
    y += 4;
    need(figure.height() + 4 + captionHeight);
    width = Math.max(width, figure.width() + 2 * MARGIN);
    double left = MARGIN + Math.max(0, MEASURE - figure.width()) / 2;
    figure.marks().forEach(mark -> marks.add(mark.moved(left, y)));
    y += figure.height() + 4;
    for (Text line : caption.wrap(MEASURE, BODY)) {
      marks.add(new Mark.Label(line, MARGIN, y + BODY, BODY, Anchor.START, MEASURE));
      y += LEADING * BODY;
    }
    y += GAP;
  }

  /** The introduction stays with the table, whose headings are repeated on each page. */
  @Override
  public void table(Text introduction, Tabular table) {
    need(85);
    paragraph(introduction);
    double[] widths = table.widths(MEASURE, SMALL, GAP);
    double gap =
        Math.min(3 * GAP, (MEASURE - Arrays.stream(widths).sum()) / Math.max(1, widths.length - 1));
    double span =
        Math.max(
            Arrays.stream(widths).sum() + gap * (widths.length - 1),
            table.blocks().stream()
                .mapToDouble(block -> Math.min(MEASURE, block.heading().width(SMALL)))
                .max()
                .orElse(0));
    Runnable head =
        () -> {
          rule(span, 0.8f);
          row(table, table.headings(), widths, gap);
        };

    head.run();
    for (Tabular.Block block : table.blocks()) {
      if (need(LEADING * SMALL * (Math.min(block.rows().size(), 4) + 2))) {
        head.run();
      }
      rule(span, 0.4f);
      if (!block.heading().isEmpty()) {
        double height = LEADING * SMALL * block.heading().wrap(MEASURE, SMALL).size();
        marks.add(
            new Mark.Fill(
                new Rectangle2D.Double(MARGIN, y - 1, span, height + 1.5), new Color(0xF0F0F0)));
        lines(block.heading(), SMALL, 0);
      }
      for (List<Text> cells : block.rows()) {
        if (need(height(cells, widths))) {
          head.run();
          rule(span, 0.4f);
        }
        row(table, cells, widths, gap);
      }
    }
    rule(span, 0.8f);
    lines(table.note(), SMALL, 0);
    y += 4;
  }

  private void rule(double span, float weight) {
    marks.add(
        new Mark.Stroke(
            new Line2D.Double(MARGIN, y + 2, MARGIN + span, y + 2),
            Pen.solid(Color.BLACK, weight)));
    y += 4;
  }

  private static double height(List<Text> cells, double[] widths) {
    return Tabular.height(cells, widths, SMALL) * LEADING * SMALL;
  }

  private void row(Tabular table, List<Text> cells, double[] widths, double gap) {
    double x = MARGIN;
    for (int i = 0; i < widths.length; i++) {
      boolean right = table.columns().get(i).numeric();
      double baseline = y + SMALL;
      for (Text line : cells.get(i).wrap(widths[i], SMALL)) {
        marks.add(
            new Mark.Label(
                line,
                right ? x + widths[i] : x,
                baseline,
                SMALL,
                right ? Anchor.END : Anchor.START,
                widths[i]));
        baseline += LEADING * SMALL;
      }
      x += widths[i] + gap;
    }
    y += height(cells, widths);
  }
}
