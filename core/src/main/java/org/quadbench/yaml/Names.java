package org.quadbench.yaml;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds a name among the known ones, or the one that was probably meant. */
public final class Names {
  private static final int LONGEST = 80;

  private Names() {}

  /** The known name that was typed, in any letter case and with _ for -. */
  public static Optional<String> match(String typed, Collection<String> known) {
    String wanted = fold(typed);
    return known.stream().filter(name -> fold(name).equals(wanted)).findFirst();
  }

  /** Says that a name is unknown, which is the nearest, and which are allowed. */
  public static String unknown(String what, String typed, Collection<String> known) {
    String shown = typed.length() > LONGEST ? typed.substring(0, LONGEST) + "…" : typed;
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

  /** A name that holds the typed one, as periodic-sobolev holds sobolev, is one edit away. */
  private static String nearest(String typed, Collection<String> known) {
    return Collections.min(
        known,
        Comparator.comparingInt(
                (String name) ->
                    typed.length() > 2 && fold(name).contains(typed) ? 1 : edits(typed, fold(name)))
            .thenComparingInt(name -> Math.abs(name.length() - typed.length())));
  }

  /** The fewest insertions, deletions, changes and swaps of neighbours that turn a into b. */
  private static int edits(String a, String b) {
    int[][] d = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          d[i][j] = i + j;
          continue;
        }
        int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
        d[i][j] = Math.min(d[i - 1][j - 1] + change, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
        }
      }
    }
    return d[a.length()][b.length()];
  }

  private static String fold(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
