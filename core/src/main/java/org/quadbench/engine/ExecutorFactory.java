package org.quadbench.engine;

import com.google.inject.ImplementedBy;
import java.io.IOException;
import org.quadbench.spi.BadInput;

/** Chooses where a run's trials are computed. Bind another to run them elsewhere. */
@ImplementedBy(ExecutorFactory.Local.class)
@FunctionalInterface
public interface ExecutorFactory {
  /** An executor for the workload, or {@link BadInput} if its trials cannot fit there. */
  TrialExecutor open(Workload workload, int threads) throws IOException;

  /** Threads of this process. */
  final class Local implements ExecutorFactory {
    /** With the wait for a commit, this bounds the finished work that a kill can cost. */
    private static final double SECONDS_A_TURN = 0.5;

    @Override
    public TrialExecutor open(Workload workload, int threads) {
      workload.plan().requireHeap(Runtime.getRuntime().maxMemory());
      return new LocalExecutor(workload, threads, SECONDS_A_TURN);
    }
  }
}
