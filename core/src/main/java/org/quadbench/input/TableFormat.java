package org.quadbench.input;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;
import org.quadbench.spi.Value;

/**
 * What the user states about a text file. What is not stated is found out, or refused if in doubt.
 *
 * @param skip the number of lines to pass over at the top
 * @param comments whether lines that start with # or % are comments
 * @param decimalComma whether the decimal mark is a comma
 */
public record TableFormat(
    Optional<Integer> skip, Optional<Boolean> comments, Optional<Boolean> decimalComma) {

  private static final String AUTO = "auto";

  private static final Parameter<Optional<Integer>> SKIP =
      stated(
          "skip",
          "The lines to pass over at the top of a text file, such as a line of sizes.",
          Types.integer(0, 1_000_000));
  private static final Parameter<Optional<Boolean>> COMMENTS =
      stated("comments", "Whether lines that start with # or % are comments.", Types.flag());
  private static final Parameter<Optional<String>> DECIMAL =
      stated("decimal", "The decimal mark.", Types.oneOf("point", "comma"));

  /** A plugin's own parameters, followed by those of the format. */
  public static Parameter<?>[] after(Parameter<?>... own) {
    return Stream.concat(Stream.of(own), List.<Parameter<?>>of(SKIP, COMMENTS, DECIMAL).stream())
        .toArray(Parameter<?>[]::new);
  }

  /** The format that a plugin's arguments state. */
  public static TableFormat of(Arguments arguments) {
    return new TableFormat(
        arguments.get(SKIP), arguments.get(COMMENTS), arguments.get(DECIMAL).map("comma"::equals));
  }

  /** A parameter that is empty, and written {@code auto}, unless the user states it. */
  public static <T> Parameter<Optional<T>> stated(
      String name, String summary, ParameterType<T> type) {
    BiFunction<Value, ParameterType.Context, Optional<T>> read =
        (value, context) ->
            value.text().equals(AUTO) ? Optional.empty() : Optional.of(type.read(value, context));
    Function<Optional<T>, String> write = value -> value.map(type::write).orElse(AUTO);
    ParameterType<Optional<T>> orAuto =
        type.takesList()
            ? Types.takingList(type.allowed(), read, write)
            : Types.of(type.allowed(), read, write);
    return Parameter.of(name, summary, orAuto).orElse(Optional.empty());
  }
}
