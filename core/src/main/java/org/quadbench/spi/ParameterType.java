package org.quadbench.spi;

import java.util.List;

/** How the values of a parameter are read and written. */
public interface ParameterType<T> {
  /** What is allowed, for messages and the reference: "an integer from 1 to 20". */
  String allowed();

  /**
   * Reads one value; a list that sweeps has been taken apart already.
   *
   * @throws BadInput if the value is not allowed
   */
  T read(Value value, Context context);

  /** YAML that reads back to the value. Equal values give equal text, which keys the results. */
  String write(T value);

  /** Whether a flat list of numbers is one value, rather than a sweep. */
  default boolean takesList() {
    return false;
  }

  /** What a value may refer to outside itself. */
  interface Context {
    /** The file at a path that is relative to the suite. */
    InputFile file(String path);

    /** The files that a path matches, in which * and ? are wildcards. */
    default List<InputFile> files(String pattern) {
      return List.of(file(pattern));
    }

    /** The plugin written as {@code name} or {@code name: {parameter: value}}. */
    <P> Choice<P> plugin(Kind<P> kind, Value value);
  }
}
