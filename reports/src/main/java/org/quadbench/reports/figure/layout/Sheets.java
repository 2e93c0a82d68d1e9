package org.quadbench.reports.figure.layout;

import java.util.List;
import org.jfree.chart.ui.RectangleAnchor;
import org.quadbench.report.FigureSpec.Legend;
import org.quadbench.report.FigureSpec.Page;
import org.quadbench.reports.drawing.Drawing;
import org.quadbench.reports.drawing.Mark;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement;
import org.quadbench.reports.figure.panels.Panel;
import org.quadbench.reports.figure.panels.Panels;

/**
 * Deals the panels of a figure onto sheets, whose lengths are those of the page before its zoom.
 */
public record Sheets(List<Panel> panels, Page page) {
  private static final double LEAST_PANEL_WIDTH = 95;

  /** A figure with more rows of panels goes on in another sheet. */
  private static final int MOST_ROWS = 6;

  /** What a row needs of a figure's height, with its title and ticks. */
  private static final double LEAST_ROW_HEIGHT = 85;

  /** The widths of a panel on its own: one of several side by side, and the only one. */
  private static final double NARROW = 190;

  private static final double WIDE = 250;

  /** With as many panels in a row as fit. */
  public static Sheets of(Panels panels, Page page) {
    double share = page.legend() == Legend.RIGHT ? 1 - Layout.RIGHT_SHARE : 1;
    int columns = (int) (page.width() / page.zoom() * share / LEAST_PANEL_WIDTH);
    return new Sheets(panels.grid(Math.max(1, columns)), page);
  }

  /** The sheets as they are printed, under some lines of heading. */
  public List<Sheet> printed(List<Text> headings) {
    double height = page.height() / page.zoom();
    // A slide cannot grow, so what does not fit goes on to the next.
    boolean slide = 9 * page.width() == 16 * page.height();
    int most = slide ? Math.max(1, (int) (height / LEAST_ROW_HEIGHT)) : MOST_ROWS;
    return Arrangement.evenly(PanelGrid.rows(panels), most).stream()
        .map(rows -> rows.stream().flatMap(List::stream).toList())
        .map(some -> new Layout(some, page.width() / page.zoom(), height, headings))
        .map(layout -> layout.sheet(page.legend()))
        .toList();
  }

  /** The legend of all sheets on one of its own, no wider than they are. */
  public Sheet legend() {
    double margins = 2 * Layout.MARGIN;
    Drawing box = LegendBox.across(Legends.of(panels).keys(), page.width() / page.zoom() - margins);
    List<Mark> marks = box.at(RectangleAnchor.TOP_LEFT, Layout.MARGIN, Layout.MARGIN);
    return new Sheet(List.of(), new Drawing(box.width() + margins, box.height() + margins, marks));
  }

  /** One panel on a sheet of its own without a legend, for a page that arranges them itself. */
  public Sheet apart(Panel panel) {
    return new Layout(List.of(panel), columns() > 1 ? NARROW : WIDE, 0, List.of())
        .sheet(Legend.NONE);
  }

  /** The most panels in a row. */
  public int columns() {
    return Math.max(1, PanelGrid.columns(panels).size());
  }
}
