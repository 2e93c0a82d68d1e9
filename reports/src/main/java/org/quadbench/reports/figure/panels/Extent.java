package org.quadbench.reports.figure.panels;

import java.util.List;
import org.quadbench.reports.drawing.Text;

/**
 * What an axis must hold. Without any value, {@code low} is above {@code high}.
 *
 * @param names the labels of the positions 0, 1, … on an axis of {@link Ruling#NAMES}
 */
public record Extent(boolean log, Ruling ruling, double low, double high, List<Text> names) {
  /** What the numbers along an axis are. */
  public enum Ruling {
    VALUES,
    WHOLE_NUMBERS,
    POWERS_OF_TWO,
    NAMES,
    /** They mean nothing to a reader, so there is no axis. */
    NONE
  }

  /** An extent that holds nothing yet. */
  static Extent empty(boolean log, Ruling ruling) {
    return new Extent(log, ruling, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, List.of());
  }

  static Extent of(List<Text> names) {
    return new Extent(false, Ruling.NAMES, -0.4, names.size() - 0.6, names);
  }

  /** Whether the value has a place on such an axis. */
  boolean admits(double value) {
    return Double.isFinite(value) && (!log || value > 0);
  }

  /** Widened to the value, if it has a place. */
  Extent with(double value) {
    return admits(value) && !holds(value)
        ? new Extent(log, ruling, Math.min(low, value), Math.max(high, value), names)
        : this;
  }

  Extent with(Extent other) {
    return with(other.low).with(other.high);
  }

  /** Its length on the even scale. */
  double span() {
    return even(high) - even(low);
  }

  private boolean holds(double value) {
    return value >= low && value <= high;
  }

  /** The value on a scale on which the axis is even. */
  public double even(double value) {
    return log ? StrictMath.log10(value) : value;
  }
}
