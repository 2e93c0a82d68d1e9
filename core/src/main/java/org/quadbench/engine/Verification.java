package org.quadbench.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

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
  /** The result of comparing bits. */
  public Verification(
      long compared, long differing, List<String> examples, List<String> unchecked) {
    this(compared, differing, examples, unchecked, false, 0);
  }

  /** The findings, a line each. */
  public String text() {
    List<String> lines = new ArrayList<>(examples);
    if (outOfReach > 0) {
      lines.add(
          String.format(
              Locale.ROOT,
              "%,d ok values could not be audited: four times their bits are past the cap, or their"
                  + " kernel has only doubles.",
              outOfReach));
    }
    lines.add(verdict());
    return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
  }

  private String verdict() {
    if (compared == 0) {
      return "No value could be compared.";
    }
    String all = String.format(Locale.ROOT, "%,d", compared);
    if (differing > 0) {
      return String.format(Locale.ROOT, "%,d of ", differing)
          + all
          + (precise ? " ok values are off by over 1e-6." : " values differ.");
    }
    return precise
        ? "Verified: all " + all + " audited ok values are right to 1e-6."
        : "Verified: all " + all + " recomputed values have the same bits.";
  }
}
