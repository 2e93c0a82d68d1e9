package org.quadbench.input;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the names in a header mean, in any letter case. */
public final class ColumnNames {
  private static final Pattern WEIGHT = Pattern.compile("(?i)w|wts?|weights?");
  private static final Pattern SET = Pattern.compile("(?i)sets?");
  private static final Pattern SIZE = Pattern.compile("(?i)n");
  private static final Pattern REPETITION = Pattern.compile("(?i)rep|repetition|run|trial|seed");
  private static final Pattern UNNAMED = Pattern.compile("(?i)|unnamed: \\d+");
  private static final Pattern ROW_NUMBER = Pattern.compile("(?i)index|idx?|i|row");
  private static final Pattern REMARK = Pattern.compile("(?i)(note|remark|comment)s?");
  private static final Pattern NUMBERED = Pattern.compile("(?i)(?:x|v|var)[ _.]?(\\d{1,3})");
  private static final List<String> LETTERS = List.of("x", "y", "z");

  private ColumnNames() {}

  /** The weights of a rule. */
  public static boolean isWeight(String name) {
    return WEIGHT.matcher(name).matches();
  }

  /** The label of a node set. */
  public static boolean isSet(String name) {
    return SET.matcher(name).matches();
  }

  /** The number of nodes in a set. */
  public static boolean isSize(String name) {
    return SIZE.matcher(name).matches();
  }

  /** What tells apart the sets of one size. */
  public static boolean isRepetition(String name) {
    return REPETITION.matcher(name).matches();
  }

  /** No name, which is how pandas and R head their row labels. */
  public static boolean isUnnamed(String name) {
    return UNNAMED.matcher(name).matches();
  }

  /** A usual name for row numbers. */
  public static boolean isRowNumber(String name) {
    return ROW_NUMBER.matcher(name).matches();
  }

  /** Row labels and remarks. Any other name may be a misspelt weight or set. */
  public static boolean isIgnored(String name) {
    return isUnnamed(name) || isRowNumber(name) || REMARK.matcher(name).matches();
  }

  /** The number of the axis that the name stands for, such as 2 for x2, V2 or y; else −1. */
  public static int axis(String name) {
    Matcher numbered = NUMBERED.matcher(name);
    if (numbered.matches()) {
      return Integer.parseInt(numbered.group(1));
    }
    int letter = LETTERS.indexOf(name.toLowerCase(Locale.ROOT));
    return letter < 0 ? -1 : letter + 1;
  }

  /** Whether the cells are surely a header: axes, and else only names that mean something. */
  static boolean areKnown(List<String> cells) {
    return cells.stream().anyMatch(cell -> axis(cell) >= 0)
        && cells.stream().allMatch(cell -> axis(cell) >= 0 || hasRole(cell));
  }

  /** Whether the cells are pandas' 0, 1, …, with or without names that mean something. */
  static boolean areNumbered(List<String> cells) {
    int numbered = 0;
    for (String cell : cells) {
      if (cell.equals(Integer.toString(numbered))) {
        numbered++;
      } else if (!hasRole(cell)) {
        return false;
      }
    }
    return numbered > 0;
  }

  static boolean isWeightOrSet(String name) {
    return isWeight(name) || isSet(name);
  }

  private static boolean hasRole(String name) {
    return isIgnored(name) || isWeightOrSet(name) || isSize(name) || isRepetition(name);
  }
}
