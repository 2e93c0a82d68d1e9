package org.quadbench.input;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a name in a header means, in any letter case. */
public enum ColumnRole {
  /** The weights of a rule. */
  WEIGHT("w|wts?|weights?"),
  /** The label of a node set. */
  SET("sets?"),
  /** The number of nodes in a set. */
  SIZE("n"),
  /** What tells apart the sets of one size. */
  REPETITION("rep|repetition|run|trial|seed"),
  /** Row labels, which pandas and R leave without a name. */
  ROW_LABEL("|unnamed: \\d+|index|idx?|i|row"),
  /** Text for the reader. */
  REMARK("(note|remark|comment)s?"),
  /** A coordinate, such as x2, V2 or y. */
  AXIS("[xyz]|(x|v|var)[ _.]?\\d{1,3}"),
  /** A name of the user's own, which may be a misspelt weight or set. */
  OWN(".*");

  private final Pattern names;

  ColumnRole(String names) {
    this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  }

  /** The role of a column with this name. */
  public static ColumnRole of(String name) {
    return Stream.of(values())
        .filter(role -> role.names.matcher(name).matches())
        .findFirst()
        .orElse(OWN);
  }

  /** The number of the axis that the name stands for, such as 2 for x2, V2 or y; else −1. */
  public static int axis(String name) {
    if (of(name) != AXIS) {
      return -1;
    }
    String digits = name.replaceAll("\\D", "");
    return digits.isEmpty()
        ? Character.toLowerCase(name.charAt(0)) - 'x' + 1
        : Integer.parseInt(digits);
  }

  /** Whether it is a row label or a remark. */
  public boolean isIgnored() {
    return this == ROW_LABEL || this == REMARK;
  }

  /** Whether it is an axis or the user's own. */
  public boolean mayBeCoordinate() {
    return this == AXIS || this == OWN;
  }

  /** Whether it is a weight or a set. */
  public boolean isWeightOrSet() {
    return this == WEIGHT || this == SET;
  }
}
