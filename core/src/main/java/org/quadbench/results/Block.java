package org.quadbench.results;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.io.Serializable;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Reading;

/** The outcomes of consecutive repetitions of a cell. */
public final class Block implements Serializable {
  /** The most repetitions in a stored block. */
  public static final int MOST = 4096;

  private static final long serialVersionUID = 2;
  private static final int LONGEST_CAUSE = 500;

  private final Cell cell;
  private final int first;

  /** Four numbers for each repetition: its value, its term, and their errors. */
  private final double[] numbers;

  private final Status[] statuses;
  private final String[] causes;
  private int size;

  /** An empty block that starts at repetition {@code first}, with room for this many. */
  public Block(Cell cell, int first, int room) {
    this.cell = cell;
    this.first = first;
    numbers = new double[4 * room];
    statuses = new Status[room];
    causes = new String[room];
  }

  /** Appends a repetition without a companion draw, of whose error only the status tells. */
  public void add(double value, Status status, String cause) {
    Reading reading = new Reading(value, assumedError(value, status));
    add(reading, reading, status, cause);
  }

  /**
   * Appends the next repetition, with its term in the mean. The cause is empty unless it failed.
   */
  public void add(Reading value, Reading term, Status status, String cause) {
    numbers[4 * size] = value.value();
    numbers[4 * size + 1] = value.error();
    numbers[4 * size + 2] = term.value();
    numbers[4 * size + 3] = term.error();
    statuses[size] = status;
    causes[size++] =
        cause.length() > LONGEST_CAUSE ? cause.substring(0, LONGEST_CAUSE) + "..." : cause;
  }

  /** The error where none is recorded: rounding may have taken every digit. */
  static double assumedError(double value, Status status) {
    return switch (status) {
      case OK -> 0;
      case ROUNDING -> Math.abs(value) + Double.MIN_VALUE;
      case UNRESOLVED, FAILED -> Double.POSITIVE_INFINITY;
    };
  }

  /** The series and size. */
  public Cell cell() {
    return cell;
  }

  /** The first repetition. */
  public int first() {
    return first;
  }

  /** One more than the last repetition. */
  public int end() {
    return first + size;
  }

  /** The number of repetitions. */
  public int size() {
    return size;
  }

  /** The value of a repetition, or NaN if it has none. */
  public double value(int repetition) {
    return numbers[4 * (repetition - first)];
  }

  /** The same with its error. */
  public Reading reading(int repetition) {
    return new Reading(value(repetition), numbers[4 * (repetition - first) + 1]);
  }

  /** A repetition's term in the mean, which is its value unless it has a companion draw. */
  public Reading term(int repetition) {
    int at = 4 * (repetition - first);
    return new Reading(numbers[at + 2], numbers[at + 3]);
  }

  /** The status of a repetition. */
  public Status status(int repetition) {
    return statuses[repetition - first];
  }

  String cause(int repetition) {
    return causes[repetition - first];
  }

  /** The repetitions that did not fail. */
  RangeSet<Integer> settled() {
    RangeSet<Integer> settled = TreeRangeSet.create();
    int from = first;
    for (int r = first; r <= end(); r++) {
      if (r == end() || status(r) == Status.FAILED) {
        settled.add(Range.closedOpen(from, r));
        from = r + 1;
      }
    }
    return settled;
  }

  /** The part of this block from {@code from} up to {@code to}, which must meet it. */
  public Block within(int from, int to) {
    int start = Math.max(from, first);
    return new Block(cell, start, Math.min(to, end()) - start).take(this);
  }

  /** This block joined to one that it meets; where both have a repetition, this one counts. */
  Block over(Block old) {
    int start = Math.min(first, old.first);
    return new Block(cell, start, Math.max(end(), old.end()) - start).take(old).take(this);
  }

  private Block take(Block source) {
    size = statuses.length;
    int from = Math.max(first, source.first);
    int count = Math.min(end(), source.end()) - from;
    System.arraycopy(
        source.numbers, 4 * (from - source.first), numbers, 4 * (from - first), 4 * count);
    System.arraycopy(source.statuses, from - source.first, statuses, from - first, count);
    System.arraycopy(source.causes, from - source.first, causes, from - first, count);
    return this;
  }
}
