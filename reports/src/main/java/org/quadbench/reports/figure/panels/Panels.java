package org.quadbench.reports.figure.panels;

import java.util.List;
import org.quadbench.reports.figure.panels.Arrangement.Cell;

/** Makes the panels of one figure. */
public interface Panels {
  Arrangement arrangement();

  /** Equal for cells that should have the same axes when they stand side by side. */
  Object kinship(Cell cell);

  /** The panels of such cells, in groups numbered from {@code group}, no more than the cells. */
  List<Panel> of(List<Cell> cells, int group);

  /** What the figure shows, in a sentence or two. */
  String caption();
}
