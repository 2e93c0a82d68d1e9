package org.quadbench.reports.figure.panels;

import java.util.List;
import java.util.function.BiFunction;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.FigureSpec.Statistic;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.naming.Vocabulary;

/** Makes the panels of one figure. */
public interface Panels {
  /** All of them in reading order, in rows of at most so many. */
  List<Panel> grid(int columns);

  /** What the figure shows, for a reader who has seen nothing else. */
  Text caption();

  /**
   * Makes the panels of any figure of a report, with the figure's own statistic or another.
   *
   * @param latex whether methods go by their labels in LaTeX
   */
  static BiFunction<FigureSpec, Statistic, Panels> of(Report report, boolean latex) {
    Styles styles = new Styles(report, new Vocabulary(report, List.of(), latex));
    return (figure, statistic) -> {
      Vocabulary vocabulary = new Vocabulary(report, figure.page().names(), latex);
      return switch (figure.content()) {
        case CURVES -> new CurvePanels(report, figure, statistic, styles, vocabulary);
        case NODES -> new NodePanels(report, figure, styles, vocabulary);
      };
    };
  }
}
