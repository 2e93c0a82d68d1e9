package org.quadbench.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.quadbench.results.Block;
import org.quadbench.results.Parallel;
import org.quadbench.spi.Headway;

/** Keeps an executor's slots busy, and passes their blocks on from the thread that called it. */
final class Scheduler {
  private static final long COMMIT_MILLIS = 500;

  /** Bytes that wait for the sink. Beyond this the threads wait too, so memory stays bounded. */
  private static final int MOST_WAITING = 1 << 26;

  /** What a block takes beside its data. */
  private static final int OVERHEAD = 100;

  private final Agenda agenda;
  private final TrialExecutor executor;
  private final BlockingQueue<Block> waiting = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(MOST_WAITING);
  private volatile boolean stopped;

  Scheduler(List<Batch> batches, Workload workload, TrialExecutor executor) {
    this.agenda = new Agenda(batches, workload, executor);
    this.executor = executor;
  }

  /** Computes every trial once. The sink gets what has been finished about twice a second. */
  void run(Consumer<List<Block>> sink, Progress progress) {
    ExecutorService pool = Parallel.pool(Integer.MAX_VALUE);
    CompletionService<Boolean> workers = new ExecutorCompletionService<>(pool);
    try {
      int started = 0;
      for (boolean done = agenda.show(progress); !done; ) {
        for (; started < executor.slots(); started++) {
          Future<Boolean> unused = workers.submit(this::work);
        }
        // A worker ends when it fails, or when all is done.
        Future<Boolean> ended = workers.poll(COMMIT_MILLIS, TimeUnit.MILLISECONDS);
        done = agenda.show(progress);
        List<Block> blocks = new ArrayList<>();
        if (waiting.drainTo(blocks) > 0) {
          sink.accept(blocks);
          blocks.forEach(block -> room.release(OVERHEAD + block.data().length));
        }
        if (ended != null) {
          Parallel.result(ended);
        }
      }
    } catch (InterruptedException e) {
      throw Parallel.interrupted();
    } finally {
      stopped = true;
      room.release(Integer.MAX_VALUE / 2);
      pool.shutdownNow();
    }
  }

  /** Takes turns, and returns whether none is left. */
  private boolean work() throws InterruptedException {
    for (var turn = agenda.take(); turn.isPresent() && !stopped; turn = agenda.take()) {
      Headway.listen(turn.get().forecast()::spent);
      long start = System.nanoTime();
      int count = executor.compute(turn.get().batch(), this::hand);
      // A plugin may have left the flag set; only `stopped` ends the work.
      Thread.interrupted();
      agenda.finish(turn.get(), count, (double) (System.nanoTime() - start) / 1e9);
    }
    return !stopped;
  }

  private void hand(Block block) {
    room.acquireUninterruptibly(OVERHEAD + block.data().length);
    waiting.add(block);
  }
}
