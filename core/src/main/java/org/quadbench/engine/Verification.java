package org.quadbench.engine;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What came of computing stored values again.
 *
 * @param examples the first few that differ
 * @param unchecked lines on the series whose plugins are no longer as they were, if there are any
 */
public record Verification(
    long compared, long differing, List<String> examples, List<String> unchecked) {

  /** The findings, a line each. */
  public String text() {
    String verdict =
        differing > 0
            ? String.format(Locale.ROOT, "%,d of %,d values differ.", differing, compared)
            : compared == 0
                ? "No value could be compared."
                : String.format(
                    Locale.ROOT,
                    "Verified: all %,d recomputed values have the same bits.",
                    compared);
    return Stream.concat(examples.stream(), Stream.of(verdict))
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }
}
