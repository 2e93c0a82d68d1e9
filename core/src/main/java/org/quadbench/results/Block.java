package org.quadbench.results;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.io.Serializable;
import org.quadbench.spi.Status;

/** The outcomes of consecutive repetitions of a cell. */
public final class Block implements Serializable {
  /** The most repetitions in a stored block. */
  public static final int MOST = 4096;

  private static final long serialVersionUID = 1;
  private static final int LONGEST_CAUSE = 500;

  private final Cell cell;
  private final int first;
  private final double[] values;
  private final Status[] statuses;
  private final String[] causes;
  private int size;

  /** An empty block that starts at repetition {@code first}, with room for this many. */
  public Block(Cell cell, int first, int room) {
    this.cell = cell;
    this.first = first;
    values = new double[room];
    statuses = new Status[room];
    causes = new String[room];
  }

  /** Appends the next repetition. The cause is empty unless it failed. */
  public void add(double value, Status status, String cause) {
    values[size] = value;
    statuses[size] = status;
    causes[size++] =
        cause.length() > LONGEST_CAUSE ? cause.substring(0, LONGEST_CAUSE) + "..." : cause;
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
    return values[repetition - first];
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
    size = values.length;
    int from = Math.max(first, source.first);
    int count = Math.min(end(), source.end()) - from;
    System.arraycopy(source.values, from - source.first, values, from - first, count);
    System.arraycopy(source.statuses, from - source.first, statuses, from - first, count);
    System.arraycopy(source.causes, from - source.first, causes, from - first, count);
    return this;
  }
}
