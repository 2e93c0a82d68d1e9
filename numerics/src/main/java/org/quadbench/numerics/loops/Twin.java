package org.quadbench.numerics.loops;

import com.google.common.util.concurrent.Futures;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.FutureTask;

/**
 * Hands out a set of loops: the plain ones at first, and their twins on the Vector API once those
 * are compiled. Both give the same bits, so the moment of the change does not matter.
 *
 * <p>Until Java has compiled it, vector code makes an object for each operation and is a hundred
 * times as slow as a plain loop. So a background thread rehearses the twins until they allocate
 * nothing, and it starts only when the plain loops have done enough work to repay that.
 */
final class Twin<T> {
  /** In multiplications and additions: some 30 ms. */
  private static final long WORTHWHILE = 100_000_000;

  /** With their growing pauses, these take a minute. */
  private static final int MOST_REHEARSALS = 5000;

  /** After these, which take some seconds, whoever waits gets the twins, compiled or not. */
  private static final int AWAITED_REHEARSALS = 1200;

  private final FutureTask<Boolean> change;
  private volatile boolean awaited;
  private T loops;
  private boolean started;

  /** Threads may lose each other's counts, which only delays the change. */
  private long work;

  /**
   * The twin of the class X is its subclass VectorX, whose {@code run} goes through every branch
   * and allocates nothing. It is found by name, since it cannot be loaded without its module.
   */
  Twin(Class<T> type, T plain) {
    loops = plain;
    change = new FutureTask<>(() -> change(type));
  }

  /** The loops for a job of about so many operations. */
  T forWork(long operations) {
    if (!started && (work += operations) > WORTHWHILE) {
      start();
    }
    return loops;
  }

  /** Waits for the change, and says whether this JVM has the vector module for it. */
  boolean await() {
    awaited = true;
    start();
    return Boolean.TRUE.equals(Futures.getUnchecked(change));
  }

  synchronized void start() {
    if (!started) {
      started = true;
      Thread thread = new Thread(change, "quadbench-vectors");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private boolean change(Class<T> type) throws ReflectiveOperationException, InterruptedException {
    if (!Simd.available()) {
      return false;
    }
    String name = type.getPackageName() + ".Vector" + type.getSimpleName();
    Runnable twin =
        Class.forName(name).asSubclass(Runnable.class).getDeclaredConstructor().newInstance();
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    for (int i = 0; i < MOST_REHEARSALS; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      twin.run();
      boolean compiled = threads.getCurrentThreadAllocatedBytes() == before;
      if (compiled || (awaited && i >= AWAITED_REHEARSALS)) {
        loops = type.cast(twin);
        return true;
      }
      Thread.sleep(1 + i / 200);
    }
    return false;
  }
}
