package org.quadbench.engine;

import java.util.Optional;
import java.util.function.Supplier;

/** Asks a plugin for something that a run can do without, since no value depends on it. */
final class Attempt {
  private Attempt() {}

  static <T> Optional<T> of(Supplier<T> plugin) {
    try {
      return Optional.ofNullable(plugin.get());
    } catch (Exception | Error e) {
      return Optional.empty();
    }
  }
}
