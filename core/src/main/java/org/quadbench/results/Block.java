package org.quadbench.results;

import java.io.Serializable;
import java.util.List;
import org.quadbench.statistics.Observation;

/**
 * Consecutive repetitions of a cell, in the form that the store keeps and that executors hand on.
 *
 * @param failed how many of them did
 * @param data see {@link BlockCodec}
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Block(Cell cell, int first, int size, int failed, byte[] data)
    implements Serializable {
  /** The most repetitions in a block. */
  public static final int MOST = 4096;

  /** Of 1 to {@link #MOST} trials. */
  public static Block of(Cell cell, List<Observation> trials) {
    int failed = (int) trials.stream().filter(Observation::failed).count();
    return new Block(
        cell, trials.get(0).repetition(), trials.size(), failed, BlockCodec.encode(trials));
  }

  /** One more than the last repetition. */
  public int end() {
    return first + size;
  }

  /** Its trials, in order. */
  public List<Observation> trials() {
    return BlockCodec.decode(first, size, data);
  }

  /** Those from the repetition {@code from} up to {@code to}. */
  List<Observation> trials(int from, int to) {
    int start = Math.max(from, first);
    int end = Math.min(to, end());
    return start < end ? trials().subList(start - first, end - first) : List.of();
  }
}
