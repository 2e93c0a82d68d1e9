package org.quadbench.engine;

import java.nio.file.Path;
import org.quadbench.results.Shard;
import org.quadbench.spi.BadInput;

/**
 * Where and how a plan runs. None of it changes a value.
 *
 * @param threads the most trials to compute at a time
 * @param figures whether report formats run
 */
public record RunOptions(Path out, int threads, Shard shard, boolean figures, Progress progress) {
  private static final int MOST_THREADS = 4096;

  /** Refuses a number of threads that is out of range. */
  public RunOptions {
    checkThreads(threads);
  }

  static void checkThreads(int threads) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new BadInput("--threads must be from 1 to " + MOST_THREADS + ", not " + threads);
    }
  }

  /** The whole suite into this folder, on all cores, with figures and in silence. */
  public static RunOptions into(Path out) {
    return new RunOptions(
        out, Runtime.getRuntime().availableProcessors(), Shard.WHOLE, true, Progress.NONE);
  }
}
