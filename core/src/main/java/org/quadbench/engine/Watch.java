package org.quadbench.engine;

import com.google.common.base.Throwables;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.quadbench.spi.Headway;

/** Shows the progress of a single trial, once it has proved to be slow. */
public final class Watch {
  private static final long SECONDS_BETWEEN_UPDATES = 2;

  private Watch() {}

  /** The result of a trial of roughly this many operations. What it throws is thrown here. */
  public static <T> T over(double cost, Progress progress, Supplier<T> trial) {
    Forecast forecast = new Forecast(cost, System::nanoTime);
    FutureTask<T> task =
        new FutureTask<>(
            () -> {
              Headway.listen(forecast::spent);
              return trial.get();
            });
    Thread thread = new Thread(task, "trial");
    thread.setDaemon(true);
    thread.start();
    while (true) {
      try {
        return task.get(SECONDS_BETWEEN_UPDATES, TimeUnit.SECONDS);
      } catch (TimeoutException e) {
        progress.update(0, 1, forecast.done() / cost);
      } catch (ExecutionException e) {
        Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
        throw new IllegalStateException(e.getCause());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("the trial was interrupted");
      }
    }
  }
}
