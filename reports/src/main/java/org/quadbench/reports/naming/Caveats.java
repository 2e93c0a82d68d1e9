package org.quadbench.reports.naming;

import org.quadbench.report.Report;
import org.quadbench.reports.drawing.Numerals;
import org.quadbench.reports.drawing.Text;

/** What every figure and table must admit. */
public final class Caveats {
  private Caveats() {}

  /** That trials are missing, or nothing. */
  public static Text partial(Report report) {
    Report.Provenance run = report.provenance();
    return report.partial()
        ? Text.of(
            "Partial results: "
                + Numerals.count(run.trialsStored())
                + " of "
                + Numerals.count(run.trialsPlanned())
                + " values.")
        : Text.EMPTY;
  }
}
