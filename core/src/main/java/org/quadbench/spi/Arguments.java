package org.quadbench.spi;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The values given for a plugin's parameters. */
public final class Arguments {
  /** No value given: every parameter has its default. */
  public static final Arguments NONE = new Arguments(new TreeMap<>(), Optional.empty());

  private final SortedMap<String, Object> given;

  private final Optional<Measure> measure;

  private Arguments(SortedMap<String, Object> given, Optional<Measure> measure) {
    this.given = given;
    this.measure = measure;
  }

  /** The same arguments for a kernel that is to be made under a measure. */
  public Arguments under(Measure other) {
    return new Arguments(given, Optional.of(other));
  }

  /**
   * The measure that a kernel is wanted under, if it is not left to the kernel. One that is made
   * under another all the same keeps only its values; see {@link Kernel#under}.
   */
  public Optional<Measure> measure() {
    return measure;
  }

  /** These arguments and one more. */
  public <T> Arguments with(Parameter<T> parameter, T value) {
    SortedMap<String, Object> more = new TreeMap<>(given);
    more.put(parameter.name(), value);
    return new Arguments(more, measure);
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

  /** Whether a kernel under a measure leaves this parameter to it, as it may its dimension. */
  boolean isLeftToMeasure(Parameter<?> parameter) {
    return measure.isPresent() && parameter.mayBeImplied() && !isGiven(parameter);
  }

  boolean isGiven(Parameter<?> parameter) {
    return given.containsKey(parameter.name());
  }

  /** Whether it is left to a measure that has no such thing, as a box has no standard deviation. */
  public boolean isVoid(Parameter<?> parameter) {
    return isLeftToMeasure(parameter) && parameter.implied().apply(this).isEmpty();
  }

  /** Whether the value is the default, typed or not. */
  public <T> boolean isDefault(Parameter<T> parameter) {
    return parameter.fallback().map(parameter.type()::write).equals(Optional.of(text(parameter)));
  }
}
