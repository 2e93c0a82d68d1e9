package org.quadbench.spi;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A plugin with its arguments.
 *
 * @param key all that determines its numbers: name, revision, non-default arguments, and the hashes
 *     of an outside jar and of input files. Choices with equal keys are interchangeable.
 * @param setting the measure that a kernel is under, or the kernel that an estimator assumes
 */
public record Choice<T>(
    Definition<T> definition, Arguments arguments, String key, Optional<Choice<?>> setting) {
  /** The name and the key of what stands for the kernel where only a measure is named. */
  public static final String NO_KERNEL = "none";

  private static final Pattern WITH_ARGUMENTS = Pattern.compile("[\\w-]+: .*");

  /** A choice that stands alone. */
  public Choice(Definition<T> definition, Arguments arguments, String key) {
    this(definition, arguments, key, Optional.empty());
  }

  /** The same choice in a setting, which becomes part of its key. */
  public Choice<T> in(Choice<?> other) {
    return new Choice<>(definition, arguments, key + "\nin " + other.key(), Optional.of(other));
  }

  /** The same choice of a kernel, to be made under a measure. */
  public Choice<T> under(Measure measure) {
    return new Choice<>(definition, arguments.under(measure), key, setting);
  }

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
    return text(
        parameter -> !arguments.isDefault(parameter) && !arguments.isLeftToMeasure(parameter));
  }

  /** The same with the arguments that were given, even where they are the defaults. */
  public String textAsGiven() {
    return text(arguments::isGiven);
  }

  private String text(Predicate<Parameter<?>> shown) {
    if (setting.isPresent() && key.startsWith(NO_KERNEL + "\n")) {
      return setting.get().text();
    }
    String given =
        definition.parameters().stream()
            .filter(shown)
            .map(parameter -> parameter.name() + ": " + nested(parameter))
            .sorted()
            .collect(Collectors.joining(", "));
    return (given.isEmpty() ? name() : name() + ": {" + given + "}")
        + setting
            .map(
                other ->
                    (other.definition().kind() == Kind.MEASURE ? " under " : " assuming ")
                        + other.text())
            .orElse("");
  }

  /** Among parameters a bare list would sweep, and a plugin with arguments needs braces. */
  private String nested(Parameter<?> parameter) {
    String text = arguments.text(parameter);
    if (text.startsWith("[") && !parameter.type().takesList()) {
      return "[" + text + "]";
    }
    return WITH_ARGUMENTS.matcher(text).matches() ? "{" + text + "}" : text;
  }
}
