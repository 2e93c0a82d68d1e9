package org.quadbench.engine;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.quadbench.results.Parallel;
import org.quadbench.spi.Headway;

/** Shows the progress of a single trial, once it has proved to be slow. */
public final class Watch {
  private static final long SECONDS_BETWEEN_UPDATES = 2;

  private Watch() {}

  /** The result of a trial of roughly this many operations. What it throws is thrown here. */
  public static <T> T over(double cost, Progress progress, Supplier<T> trial) {
    Forecast forecast = new Forecast(cost, System::nanoTime);
    ExecutorService pool = Parallel.pool(1);
    Future<T> task =
        pool.submit(
            () -> {
              Headway.listen(forecast::spent);
              return trial.get();
            });
    pool.shutdown();
    try {
      while (!pool.awaitTermination(SECONDS_BETWEEN_UPDATES, TimeUnit.SECONDS)) {
        progress.update(0, 1, forecast.done() / cost);
      }
    } catch (InterruptedException e) {
      throw Parallel.interrupted();
    }
    return Parallel.result(task);
  }
}
