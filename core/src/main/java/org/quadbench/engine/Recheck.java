package org.quadbench.engine;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Observation;

/** The tally of stored values against fresh ones, by their bits or by the promise of {@code ok}. */
final class Recheck {
  private static final int MOST_WITH_OTHER_BITS = 10;

  private final boolean precise;
  private final List<String> examples = new ArrayList<>();
  private long compared;
  private long differing;
  private long outOfReach;

  Recheck(boolean precise) {
    this.precise = precise;
  }

  /** Compares one trial of the series and size that {@code where} names. */
  void add(String where, Observation stored, Observation fresh) {
    if (precise && (stored.status() != Status.OK || fresh.status() != Status.OK)) {
      outOfReach += stored.status() == Status.OK ? 1 : 0;
      return;
    }
    compared++;
    boolean agree =
        precise ? Audit.keepsPromise(stored.value(), fresh.value()) : stored.equals(fresh);
    if (!agree && (++differing <= MOST_WITH_OTHER_BITS || precise)) {
      String now = precise ? "precisely " + Decimal.of(fresh.value()) : "now " + text(fresh);
      examples.add(
          where + ", repetition " + stored.repetition() + ": stored " + text(stored) + ", " + now);
    }
  }

  Verification result(List<String> unchecked) {
    return new Verification(
        compared, differing, examples.stream().sorted().toList(), unchecked, precise, outOfReach);
  }

  private static String text(Observation trial) {
    String term = trial.hasCompanion() ? ", term " + Decimal.of(trial.term()) : "";
    return Decimal.of(trial.value()) + " (" + trial.status().text() + term + ")";
  }
}
