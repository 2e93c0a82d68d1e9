package org.quadbench.spi;

import java.util.stream.Collectors;

/**
 * A plugin with its arguments.
 *
 * @param key all that determines its numbers: name, revision, non-default arguments, and the hashes
 *     of an outside jar and of input files. Choices with equal keys are interchangeable.
 */
public record Choice<T>(Definition<T> definition, Arguments arguments, String key) {
  /** The plugin's plain name. */
  public String name() {
    return definition.name();
  }

  /** Makes the plugin. */
  public T make() {
    return definition.maker().apply(arguments);
  }

  /** The choice as a suite writes it, with its non-default arguments in order of name. */
  public String text() {
    String given =
        definition.parameters().stream()
            .filter(parameter -> !arguments.isDefault(parameter))
            .map(parameter -> parameter.name() + ": " + nested(parameter))
            .sorted()
            .collect(Collectors.joining(", "));
    return given.isEmpty() ? name() : name() + ": {" + given + "}";
  }

  /** Among parameters a bare list would sweep, and a plugin with arguments needs braces. */
  private String nested(Parameter<?> parameter) {
    String text = arguments.text(parameter);
    if (text.startsWith("[") && !parameter.type().takesList()) {
      return "[" + text + "]";
    }
    return text.matches("[\\w-]+: .*") ? "{" + text + "}" : text;
  }
}
