package org.quadbench.numerics;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is made at most once, or whose {@link Imprecise} is thrown every time. One thread.
 */
public final class Once<T> {
  private final Supplier<T> maker;
  private @Nullable T value;
  private @Nullable Imprecise failure;

  /** Does not call the maker yet. */
  public Once(Supplier<T> maker) {
    this.maker = maker;
  }

  /** Whether the value is there. */
  public boolean isMade() {
    return value != null;
  }

  /** The value. */
  public T get() {
    if (failure != null) {
      throw failure;
    }
    if (value == null) {
      try {
        value = maker.get();
      } catch (Imprecise e) {
        failure = e;
        throw e;
      }
    }
    return value;
  }
}
