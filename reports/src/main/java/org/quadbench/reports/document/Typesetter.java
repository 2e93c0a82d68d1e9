package org.quadbench.reports.document;

import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Text;
import org.quadbench.reports.table.Tabular;

/** Sets the parts of the report in their order, on paper or on a screen. */
public interface Typesetter {
  void title(String title);

  void heading(String heading);

  void paragraph(Text text);

  /** Lines as they were typed. */
  void listing(String text);

  /** A table after the sentence that introduces it. */
  void table(Text introduction, Tabular table);

  /** All the figures, each with its caption. */
  void figures(Report report);
}
