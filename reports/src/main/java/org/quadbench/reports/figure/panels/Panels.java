package org.quadbench.reports.figure.panels;

import java.util.List;
import java.util.function.Function;
import org.quadbench.report.FigureSpec;
import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.figure.panels.Arrangement.Cell;
import org.quadbench.reports.naming.Vocabulary;

/** Makes the panels of one figure. */
public interface Panels {
  Arrangement arrangement();

  /** Equal for cells that should have the same axes when they stand side by side. */
  Object kinship(Cell cell);

  /** The panels of such cells, in groups numbered from {@code group}, no more than the cells. */
  List<Panel> of(List<Cell> cells, int group);

  /** What the figure shows, for a reader who has seen nothing else. */
  Text caption();

  /** The names of the numbers behind each point, as in result files. */
  List<String> fields();

  /**
   * Makes the panels of any figure of a report.
   *
   * @param latex whether methods go by their labels in LaTeX
   */
  static Function<FigureSpec, Panels> of(Report report, boolean latex) {
    Styles styles = new Styles(report, new Vocabulary(report, List.of(), latex));
    return figure -> {
      Vocabulary vocabulary = new Vocabulary(report, figure.page().names(), latex);
      return switch (figure.content()) {
        case CURVES -> new CurvePanels(report, figure, styles, vocabulary);
        case NODES -> new NodePanels(report, figure, styles, vocabulary);
      };
    };
  }
}
