package org.quadbench.samplers.file;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the names in a header mean, in any letter case. */
final class Names {
  private static final Pattern WEIGHT = Pattern.compile("(?i)w|wts?|weights?");
  private static final Pattern SET = Pattern.compile("(?i)sets?");
  private static final Pattern IGNORED =
      Pattern.compile("(?i)|index|idx?|i|row|unnamed: \\d+|(note|remark|comment)s?");
  private static final Pattern NUMBERED = Pattern.compile("(?i)(?:x|v|var)[ _.]?(\\d{1,3})");
  private static final List<String> LETTERS = List.of("x", "y", "z");

  private Names() {}

  static boolean isWeight(String name) {
    return WEIGHT.matcher(name).matches();
  }

  static boolean isSet(String name) {
    return SET.matcher(name).matches();
  }

  /** Row numbers and remarks. Any other name may be a misspelt weight or set. */
  static boolean isIgnored(String name) {
    return IGNORED.matcher(name).matches();
  }

  /** The number of the axis that the name stands for, such as 2 for x2, V2 or y; else −1. */
  static int axis(String name) {
    Matcher numbered = NUMBERED.matcher(name);
    if (numbered.matches()) {
      return Integer.parseInt(numbered.group(1));
    }
    int letter = LETTERS.indexOf(name.toLowerCase(Locale.ROOT));
    return letter < 0 ? -1 : letter + 1;
  }

  /** Whether the cells are surely a header: known names, or the numbers 0, 1, … of pandas. */
  static boolean areKnown(List<String> cells) {
    int numbered = 0;
    int axes = 0;
    for (String cell : cells) {
      if (cell.equals(Integer.toString(numbered))) {
        numbered++;
      } else if (axis(cell) >= 0) {
        axes++;
      } else if (!isIgnored(cell) && !isWeight(cell) && !isSet(cell)) {
        return false;
      }
    }
    return axes > 0 || (numbered > 0 && (numbered < cells.size() || numbered > 2));
  }
}
