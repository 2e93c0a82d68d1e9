package org.quadbench.report;

import java.util.List;

/**
 * What a suite says of how its results are shown, apart from its figures.
 *
 * @param methods in the order of the suite
 * @param tableSizes the N of the table of errors; empty to have them chosen
 */
public record Presentation(List<Look> methods, List<Integer> tableSizes) {
  /** For a suite that says nothing. */
  public static final Presentation PLAIN = new Presentation(List.of(), List.of());

  /**
   * A method's {@code style} and {@code tex}.
   *
   * @param method as {@link Facets#method} gives it
   * @param colour such as #d55e00, or empty to have one chosen
   * @param tex its label in LaTeX, or empty
   */
  public record Look(List<String> method, String colour, Marker marker, Dash dash, String tex) {}

  /** The shape on a curve's points. */
  public enum Marker {
    AUTO,
    NONE,
    CIRCLE,
    SQUARE,
    TRIANGLE,
    DIAMOND,
    TRIANGLE_DOWN,
    STAR,
    TRIANGLE_LEFT,
    TRIANGLE_RIGHT
  }

  /** The pattern of a curve's line. */
  public enum Dash {
    AUTO,
    SOLID,
    DASHED,
    DASH_DOT,
    DOTTED,
    LONG_DASH
  }
}
