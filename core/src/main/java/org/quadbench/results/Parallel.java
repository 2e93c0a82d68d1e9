package org.quadbench.results;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Work on other threads, none of which keeps Java from ending. */
public final class Parallel {
  private Parallel() {}

  /** The results in the order of the items. What the function throws is thrown here. */
  public static <T, R> List<R> map(List<T> items, int threads, Function<T, R> function) {
    ExecutorService pool = pool(threads);
    try {
      List<Future<R>> results =
          items.stream().map(item -> pool.submit(() -> function.apply(item))).toList();
      return results.stream().map(Parallel::result).toList();
    } finally {
      pool.shutdownNow();
    }
  }

  /** It starts a thread for each task, up to this many. */
  public static ExecutorService pool(int threads) {
    return Executors.newFixedThreadPool(
        threads, new ThreadFactoryBuilder().setDaemon(true).build());
  }

  /** Waits for a task's result. What the task threw is thrown here. */
  public static <T> T result(Future<T> task) {
    try {
      return task.get();
    } catch (ExecutionException e) {
      Throwable thrown = Objects.requireNonNull(e.getCause());
      Throwables.throwIfUnchecked(thrown);
      throw new IllegalStateException(thrown.getMessage(), thrown);
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  /** What a thread throws that was interrupted as it waited. It keeps its flag. */
  public static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException("the work was interrupted");
  }
}
