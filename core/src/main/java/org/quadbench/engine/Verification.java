package org.quadbench.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What came of computing stored values again.
 *
 * @param examples the first few whose bits differ, or all that break the promise of {@code ok}
 * @param unchecked lines on the series whose plugins are no longer as they were, if there are any
 * @param precise whether values were held against an {@link Audit}, and not compared bit for bit
 * @param outOfReach the {@code ok} values that no higher precision could establish
 */
public record Verification(
    long compared,
    long differing,
    List<String> examples,
    List<String> unchecked,
    boolean precise,
    long outOfReach) {
  /** The findings, a line each. */
  public String text() {
    List<String> lines = new ArrayList<>(examples);
    if (outOfReach > 0) {
      lines.add(
          count(outOfReach)
              + " ok values could not be audited: four times their bits are past the cap, or their kernel has only doubles.");
    }
    if (compared == 0) {
      lines.add("No value could be compared.");
    } else if (differing > 0) {
      String how = precise ? " ok values are off by over 1e-6." : " values differ.";
      lines.add(count(differing) + " of " + count(compared) + how);
    } else {
      String how =
          precise
              ? " audited ok values are right to 1e-6."
              : " recomputed values have the same bits.";
      lines.add("Verified: all " + count(compared) + how);
    }
    return String.join("\n", lines) + "\n";
  }

  private static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
