package org.quadbench.yaml;

import com.google.common.base.Ascii;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds a name among the known ones, or the one that was probably meant. */
public final class Names {
  private static final int LONGEST = 80;

  private Names() {}

  /**
   * The known name that was typed, in any letter case and with _ for -. Labels may differ in no
   * more than that, so the one that is spelled as typed comes first.
   */
  public static Optional<String> match(String typed, Collection<String> known) {
    return known.contains(typed)
        ? Optional.of(typed)
        : known.stream().filter(name -> same(typed, name)).findFirst();
  }

  /** Whether what was typed is this name. */
  public static boolean same(String typed, String name) {
    return fold(typed).equals(fold(name));
  }

  /** Says that a name is unknown, which is the nearest, and which are allowed. */
  public static String unknown(String what, String typed, Collection<String> known) {
    String shown = Ascii.truncate(typed, LONGEST + 1, "…");
    String start = "unknown " + what + " '" + shown + "'";
    if (known.isEmpty()) {
      return start + "; there are none";
    }
    return start + hint(shown, known) + " Allowed: " + String.join(", ", known);
  }

  private static String hint(String typed, Collection<String> known) {
    if (typed.isBlank()) {
      return ".";
    }
    if (typed.matches("[\\w-]+\\s*[:=].+")) {
      return "; write a colon and a space after a key.";
    }
    if (typed.matches("[-+.\\d]+")) {
      return "; several values go in brackets, and decimals take a point.";
    }
    return "; did you mean '" + nearest(fold(typed), known) + "'?";
  }

  private static String nearest(String typed, Collection<String> known) {
    return Collections.min(
        known,
        Comparator.comparingInt((String name) -> edits(typed, fold(name)))
            .thenComparingInt(name -> Math.abs(name.length() - typed.length())));
  }

  /**
   * A name that holds the typed one, as squared-error does squared, or has its letters in another
   * order, is one edit away.
   */
  private static int edits(String typed, String name) {
    boolean holds = typed.length() > 2 && name.contains(typed);
    boolean swaps =
        Arrays.equals(typed.chars().sorted().toArray(), name.chars().sorted().toArray());
    return holds || swaps ? 1 : LevenshteinDistance.getDefaultInstance().apply(typed, name);
  }

  private static String fold(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
