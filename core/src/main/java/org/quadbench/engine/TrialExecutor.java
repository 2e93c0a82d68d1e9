package org.quadbench.engine;

import java.util.function.Consumer;
import org.quadbench.results.Block;

/** Where trials are computed: on this machine's threads, or on a cluster. */
public interface TrialExecutor {
  /** How many batches it can compute at a time. The number may grow during a run. */
  int slots();

  /** The memory that the trials in progress share, in bytes. */
  double memory();

  /** About how long one call of {@link #compute} should take. */
  double seconds();

  /**
   * Computes repetitions from the start of the batch until its time is up, and returns their
   * number, which is at least one. Several threads call it at once.
   */
  int compute(Batch batch, Consumer<Block> sink);
}
