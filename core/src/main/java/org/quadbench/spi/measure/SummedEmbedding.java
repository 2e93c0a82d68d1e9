package org.quadbench.spi.measure;

import org.quadbench.spi.Embedding;
import org.quadbench.spi.Headway;

/**
 * An embedding that is a sum over all pairs of atoms. It is slow even in doubles, so a run computes
 * its table before the trials, and keeps it. Any other use computes the table when it needs it.
 */
public interface SummedEmbedding extends Embedding {
  /** Roughly the operations that the table takes, which it reports to {@link Headway}. */
  double operations();

  /** From now on, computes on so many threads; until then, on all cores. */
  void useThreads(int threads);

  /** The table in doubles, whose bits do not depend on the threads. */
  double[] table();

  /** Takes the table that an equal embedding gave. */
  void restore(double[] table);
}
