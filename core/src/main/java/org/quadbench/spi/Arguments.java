package org.quadbench.spi;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The values given for a plugin's parameters. */
public final class Arguments {
  /** No value given: every parameter has its default. */
  public static final Arguments NONE = new Arguments(new TreeMap<>());

  private final SortedMap<String, Object> given;

  private Arguments(SortedMap<String, Object> given) {
    this.given = given;
  }

  /** These arguments and one more. */
  public <T> Arguments with(Parameter<T> parameter, T value) {
    SortedMap<String, Object> more = new TreeMap<>(given);
    more.put(parameter.name(), value);
    return new Arguments(more);
  }

  /** The value given, or else the one that the others imply, or else the default. */
  @SuppressWarnings("unchecked") // with() pairs each name with a value of its parameter's type
  public <T> T get(Parameter<T> parameter) {
    return Optional.ofNullable((T) given.get(parameter.name()))
        .or(() -> parameter.implied().apply(this))
        .or(parameter::fallback)
        .orElseThrow(() -> new BadInput("needs the parameter '" + parameter.name() + "'"));
  }

  /** The value as canonical YAML. */
  public <T> String text(Parameter<T> parameter) {
    return parameter.type().write(get(parameter));
  }

  /** Whether the value is the default, typed or not. */
  public <T> boolean isDefault(Parameter<T> parameter) {
    return parameter.fallback().map(parameter.type()::write).equals(Optional.of(text(parameter)));
  }
}
