package org.quadbench.engine;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.quadbench.results.Block;
import org.quadbench.spi.Headway;

/** Keeps an executor's slots busy, and passes their blocks on from the thread that called it. */
final class Scheduler {
  private static final long COMMIT_MILLIS = 500;

  /** Values that wait for the sink. Beyond this the threads wait too, so memory stays bounded. */
  private static final int MOST_WAITING = 1 << 21;

  private final Agenda agenda;
  private final TrialExecutor executor;
  private final BlockingQueue<Block> waiting = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(MOST_WAITING);
  private final Semaphore urgent = new Semaphore(0);
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile boolean stopped;

  Scheduler(List<Batch> batches, Workload workload, TrialExecutor executor) {
    this.agenda = new Agenda(batches, workload, executor);
    this.executor = executor;
  }

  /** Computes every trial once. The sink gets what has been finished about twice a second. */
  void run(Consumer<List<Block>> sink, Progress progress) {
    List<Thread> threads = new ArrayList<>();
    try {
      for (boolean done = agenda.show(progress); !done; ) {
        while (threads.size() < executor.slots()) {
          Thread thread = new Thread(this::work, "trials-" + threads.size());
          thread.setDaemon(true);
          thread.start();
          threads.add(thread);
        }
        if (urgent.tryAcquire(COMMIT_MILLIS, TimeUnit.MILLISECONDS)) {
          urgent.drainPermits();
        }
        done = agenda.show(progress);
        pass(sink);
        Throwable thrown = failure.get();
        if (thrown != null) {
          Throwables.throwIfUnchecked(thrown);
          throw new IllegalStateException(thrown.getMessage(), thrown);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the run was interrupted");
    } finally {
      stopped = true;
      room.release(Integer.MAX_VALUE / 2);
      threads.forEach(Thread::interrupt);
    }
  }

  private void pass(Consumer<List<Block>> sink) {
    List<Block> blocks = new ArrayList<>();
    if (waiting.drainTo(blocks) > 0) {
      sink.accept(blocks);
      room.release(blocks.stream().mapToInt(Block::size).sum());
    }
  }

  private void work() {
    try {
      for (var turn = agenda.take(); turn.isPresent() && !stopped; turn = agenda.take()) {
        Headway.listen(turn.get().forecast()::spent);
        long start = System.nanoTime();
        int count = executor.compute(turn.get().batch(), this::hand);
        // A plugin may have left the flag set; only `stopped` ends the work.
        Thread.interrupted();
        agenda.finish(turn.get(), count, (double) (System.nanoTime() - start) / 1e9);
      }
    } catch (Exception | Error e) {
      failure.compareAndSet(null, e);
    } finally {
      urgent.release();
    }
  }

  private void hand(Block block) {
    room.acquireUninterruptibly(block.size());
    waiting.add(block);
    if (room.availablePermits() < MOST_WAITING / 2) {
      urgent.release();
    }
  }
}
