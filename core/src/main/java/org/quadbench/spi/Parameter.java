package org.quadbench.spi;

import java.util.Optional;

/** A typed parameter of a plugin. Without a default it is required. */
public record Parameter<T>(
    String name, String summary, ParameterType<T> type, Optional<T> fallback) {
  /** A required parameter; {@link Types} has the usual types. */
  public static <T> Parameter<T> of(String name, String summary, ParameterType<T> type) {
    return new Parameter<>(name, summary, type, Optional.empty());
  }

  /** The same parameter with a default. */
  public Parameter<T> orElse(T value) {
    return new Parameter<>(name, summary, type, Optional.of(value));
  }
}
