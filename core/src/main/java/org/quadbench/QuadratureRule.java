package org.quadbench;

import java.util.List;
import java.util.Optional;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.trial.Outcome;

/**
 * Nodes and weights in doubles.
 *
 * @param wce2 the squared worst-case error of these very doubles, where the kernel has one
 * @param notes what the reader must know, such as that the rule is regularised
 * @param rows the row of the data that each node is, counted from 1; empty unless all are rows
 */
public record QuadratureRule(
    Nodes nodes,
    List<Double> weights,
    Optional<Outcome> wce2,
    List<String> notes,
    List<Integer> rows) {
  /** The digits that the status {@code ok} vouches for, and one more. */
  private static final int DIGITS = 7;

  /**
   * The columns {@code x1..xd,weight}, after {@code row} on a data set. The {@code file} sampler
   * reads them back exactly.
   */
  public String csv() {
    StringBuilder csv = new StringBuilder(rows.isEmpty() ? "" : "row,");
    for (int axis = 1; axis <= nodes.point(0).length; axis++) {
      csv.append('x').append(axis).append(',');
    }
    csv.append("weight\n");
    for (int i = 0; i < nodes.size(); i++) {
      if (!rows.isEmpty()) {
        csv.append(rows.get(i)).append(',');
      }
      for (double x : nodes.point(i)) {
        csv.append(Decimal.of(x)).append(',');
      }
      csv.append(Decimal.of(weights.get(i))).append('\n');
    }
    return csv.toString();
  }

  /** The error and the notes, a line each. */
  public String remarks() {
    StringBuilder text = new StringBuilder();
    wce2.ifPresent(outcome -> text.append(describe(outcome)).append('\n'));
    notes.forEach(note -> text.append(note).append('\n'));
    return text.toString();
  }

  /** Whether computing the error failed. */
  public boolean failed() {
    return wce2.filter(outcome -> outcome.status() == Status.FAILED).isPresent();
  }

  private static String describe(Outcome wce2) {
    String status = (wce2.status().text() + " " + wce2.cause()).strip();
    String square = "wce2 = " + Decimal.of(wce2.value(), DIGITS);
    String root = "wce = " + Decimal.of(Math.sqrt(wce2.value()), DIGITS);
    return square + ", " + root + (wce2.status() == Status.OK ? "" : " (" + status + ")");
  }
}
