package org.quadbench.reports.figure.panels;

import java.util.List;
import java.util.stream.Stream;
import org.quadbench.reports.drawing.Text;

/**
 * What an axis must hold. Without any value, {@code low} is above {@code high}.
 *
 * @param names the labels of the positions 0, 1, … on an axis of {@link Ruling#NAMES}
 */
public record Extent(boolean log, Ruling ruling, double low, double high, List<Text> names) {
  /** The length of a linear axis to greater values could overflow, with its margins. */
  private static final double LARGEST = 1e306;

  /** What the numbers along an axis are. */
  public enum Ruling {
    VALUES,
    WHOLE_NUMBERS,
    POWERS_OF_TWO,
    NAMES,
    /** They mean nothing to a reader, so there is no axis. */
    NONE
  }

  /** The extent of numbers along x, with ticks that suit them. */
  static Extent of(List<Double> values, boolean log) {
    boolean whole = values.stream().allMatch(x -> x == Math.rint(x) && x >= 0 && x <= 1e5);
    boolean binary = log && values.stream().allMatch(x -> Long.bitCount(x.longValue()) == 1);
    Ruling ruling = !whole ? Ruling.VALUES : binary ? Ruling.POWERS_OF_TWO : Ruling.WHOLE_NUMBERS;
    return empty(log, ruling).with(values.stream());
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
    return log ? value > 0 && Double.isFinite(value) : Math.abs(value) <= LARGEST;
  }

  /** Widened to the value, if it has a place. */
  Extent with(double value) {
    return admits(value) && (value < low || value > high)
        ? new Extent(log, ruling, Math.min(low, value), Math.max(high, value), names)
        : this;
  }

  Extent with(Extent other) {
    return with(other.low).with(other.high);
  }

  Extent with(Stream<Double> values) {
    return values.reduce(this, Extent::with, Extent::with);
  }

  /** Whether it holds no value. */
  public boolean isEmpty() {
    return low > high;
  }

  /** Its length on the even scale. */
  double span() {
    return even(high) - even(low);
  }

  /** The value on a scale on which the axis is even. */
  public double even(double value) {
    return log ? StrictMath.log10(value) : value;
  }
}
