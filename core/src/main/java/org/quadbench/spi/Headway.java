package org.quadbench.spi;

import java.util.function.DoubleConsumer;

/** Lets code that runs for minutes say how far it is, so that the user sees the time left. */
public final class Headway {
  private static final ThreadLocal<DoubleConsumer> LISTENER =
      ThreadLocal.withInitial(() -> operations -> {});

  private Headway() {}

  /** The draw on this thread has done this many of the operations that its cost foretold. */
  public static void spent(double operations) {
    LISTENER.get().accept(operations);
  }

  /** For the engine: passes on what this thread reports from now on. */
  public static void listen(DoubleConsumer listener) {
    LISTENER.set(listener);
  }
}
