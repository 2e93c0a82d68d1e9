package org.quadbench.engine;

import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of a series' key that say which code computed it. */
public final class Revisions {
  /**
   * The revision of the arithmetic that all plugins share: the numerics, the Gram operators and the
   * ladder. It rises whenever they give other bits, so that no curve mixes old and new values.
   */
  public static final int ARITHMETIC = 2;

  /** The last line of every key. A key without it is of revision 1. */
  static final String KEY_ENDING = "\narithmetic " + ARITHMETIC;

  private static final Pattern ENDING = Pattern.compile("\narithmetic (\\d+)\\z");
  private static final Pattern PLUGIN = Pattern.compile("([\\w-]+)@(\\d+)( jar:\\w+)?");

  private Revisions() {}

  /** What the suite asked for, whichever code computed it. */
  static String without(String key) {
    return PLUGIN.matcher(ENDING.matcher(key).replaceFirst("")).replaceAll("$1");
  }

  /**
   * Why a run computes series that the store has under older keys, in a line for each cause.
   *
   * @param stored the keys in the store, the oldest first
   */
  static List<String> reasons(List<String> stored, Collection<String> wanted) {
    Multimap<String, String> kept = Multimaps.index(stored, Revisions::without);
    Multiset<String> causes = TreeMultiset.create();
    for (String key : wanted) {
      List<String> earlier = List.copyOf(kept.get(without(key)));
      if (!earlier.isEmpty() && !earlier.contains(key)) {
        causes.add(change(earlier.get(earlier.size() - 1), key));
      }
    }
    List<String> lines = new ArrayList<>();
    for (String cause : causes.elementSet()) {
      String what = String.format(Locale.ROOT, "Computing %,d series again", causes.count(cause));
      lines.add(what + ", since " + cause + ". The old values stay in the store.");
    }
    return lines;
  }

  /** How two keys differ that are equal {@link #without} their revisions. */
  static String change(String old, String now) {
    if (arithmetic(old) != arithmetic(now)) {
      return "the arithmetic went from revision " + arithmetic(old) + " to " + arithmetic(now);
    }
    List<MatchResult> before = PLUGIN.matcher(old).results().toList();
    List<MatchResult> after = PLUGIN.matcher(now).results().toList();
    List<String> changes = new ArrayList<>();
    for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
      MatchResult from = before.get(i);
      MatchResult to = after.get(i);
      if (!from.group(2).equals(to.group(2))) {
        changes.add(to.group(1) + " went from revision " + from.group(2) + " to " + to.group(2));
      } else if (!from.group().equals(to.group())) {
        changes.add("the code of " + to.group(1) + " changed");
      }
    }
    return String.join(" and ", changes);
  }

  private static int arithmetic(String key) {
    Matcher ending = ENDING.matcher(key);
    return ending.find() ? Integer.parseInt(ending.group(1)) : 1;
  }
}
