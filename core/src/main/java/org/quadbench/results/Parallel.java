package org.quadbench.results;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Maps a list on a given number of threads. */
public final class Parallel {
  private Parallel() {}

  /** The results in the order of the items. What the function throws is thrown here. */
  public static <T, R> List<R> map(List<T> items, int threads, Function<T, R> function) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<CompletableFuture<R>> results = new ArrayList<>();
      for (T item : items) {
        results.add(CompletableFuture.supplyAsync(() -> function.apply(item), pool));
      }
      return results.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw e;
    } finally {
      pool.shutdownNow();
    }
  }
}
