package org.quadbench.spi;

import java.util.Optional;
import java.util.function.Function;

/** A typed parameter of a plugin. Without a default it is required. */
public record Parameter<T>(
    String name,
    String summary,
    ParameterType<T> type,
    Optional<T> fallback,
    Function<Arguments, Optional<T>> implied) {
  @SuppressWarnings("UnnecessaryLambda") // it is recognised by its identity
  private static final Function<Arguments, ?> NEVER = others -> Optional.empty();

  /** A required parameter; {@link Types} has the usual types. */
  @SuppressWarnings("unchecked") // an empty Optional is one of any type
  public static <T> Parameter<T> of(String name, String summary, ParameterType<T> type) {
    return new Parameter<>(
        name, summary, type, Optional.empty(), (Function<Arguments, Optional<T>>) NEVER);
  }

  /** The same parameter with a default. */
  public Parameter<T> orElse(T value) {
    return new Parameter<>(name, summary, type, Optional.of(value), implied);
  }

  /** The same parameter, which takes a value that other arguments imply before its default. */
  public Parameter<T> impliedBy(Function<Arguments, Optional<T>> others) {
    return new Parameter<>(name, summary, type, fallback, others);
  }

  boolean mayBeImplied() {
    return !implied.equals(NEVER);
  }
}
