package org.quadbench.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.quadbench.numerics.Decimal;
import org.quadbench.results.Block;
import org.quadbench.spi.Status;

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

  /** Compares each repetition of the stored block. */
  void add(String series, Block stored, Block fresh) {
    for (int r = stored.first(); r < stored.end(); r++) {
      if (precise && (stored.status(r) != Status.OK || fresh.status(r) != Status.OK)) {
        outOfReach += stored.status(r) == Status.OK ? 1 : 0;
        continue;
      }
      compared++;
      boolean agree =
          precise
              ? Audit.keepsPromise(stored.value(r), fresh.value(r))
              : stored.reading(r).sameAs(fresh.reading(r))
                  && stored.term(r).sameAs(fresh.term(r))
                  && stored.status(r) == fresh.status(r);
      if (!agree && (++differing <= MOST_WITH_OTHER_BITS || precise)) {
        examples.add(
            String.format(
                Locale.ROOT,
                "%s, N = %d, repetition %d: stored %s, %s",
                series,
                stored.cell().n(),
                r,
                text(stored, r),
                precise ? "precisely " + Decimal.of(fresh.value(r)) : "now " + text(fresh, r)));
      }
    }
  }

  Verification result(List<String> unchecked) {
    return new Verification(
        compared, differing, examples.stream().sorted().toList(), unchecked, precise, outOfReach);
  }

  private static String text(Block block, int r) {
    String term =
        block.term(r).sameAs(block.reading(r)) ? "" : ", term " + Decimal.of(block.term(r).value());
    return Decimal.of(block.value(r)) + " (" + block.status(r).text() + term + ")";
  }
}
