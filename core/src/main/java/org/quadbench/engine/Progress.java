package org.quadbench.engine;

/** Hears how far a computation is, a few times a second and on the thread that started it. */
@FunctionalInterface
public interface Progress {
  /** Shows nothing. */
  Progress NONE = (done, total, fraction) -> {};

  /** {@code done} of {@code total} trials, which are this fraction of the estimated work. */
  void update(long done, long total, double fraction);

  /** One line that the user should see now, and not only when the computation ends. */
  default void note(String line) {}
}
