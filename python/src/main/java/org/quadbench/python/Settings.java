package org.quadbench.python;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Types;

/** Turns the parameters that a program describes into typed ones, which validate and sweep. */
final class Settings {
  private static final ParameterType<Double> NUMBER = Types.number("a number", x -> true);

  private static final ParameterType<Integer> INTEGER =
      Types.integer(-Integer.MAX_VALUE, Integer.MAX_VALUE);

  private Settings() {}

  /** Throws {@link BadInput} for an unknown type, or a default that is not of its type. */
  static Parameter<?> parameter(Greeting.Setting setting) {
    if (!setting.name().matches("\\p{L}[\\p{L}\\d_-]*")) {
      throw new BadInput("has a parameter without a usable name, '" + setting.name() + "'");
    }
    return switch (setting.type()) {
      case "number" -> typed(setting, NUMBER, JsonElement::getAsDouble);
      case "integer" -> typed(setting, INTEGER, json -> json.getAsBigDecimal().intValueExact());
      case "flag" -> typed(setting, Types.flag(), Settings::flag);
      case "text" -> typed(setting, text(setting.choices()), JsonElement::getAsString);
      case "numbers" ->
          typed(
              setting,
              Types.list(NUMBER),
              json -> List.of(Message.JSON.fromJson(json, Double[].class)));
      default ->
          throw BadInput.of(
              "has the parameter '%s', whose type must be number, integer, flag, text or numbers",
              setting.name());
    };
  }

  private static <T> Parameter<T> typed(
      Greeting.Setting setting, ParameterType<T> type, Function<JsonElement, T> reader) {
    Parameter<T> parameter = Parameter.of(setting.name(), setting.summary(), type);
    JsonElement fallback = setting.fallback();
    try {
      return fallback == null ? parameter : parameter.orElse(reader.apply(fallback));
    } catch (RuntimeException ofAnotherType) {
      throw new BadInput(
          "has the parameter '" + setting.name() + "', whose default is not " + type.allowed());
    }
  }

  private static boolean flag(JsonElement json) {
    if (!json.getAsJsonPrimitive().isBoolean()) {
      throw new IllegalArgumentException();
    }
    return json.getAsBoolean();
  }

  /** Text that YAML would read as something else is written in quotes. */
  private static ParameterType<String> text(List<String> choices) {
    return choices.isEmpty()
        ? Types.scalar(
            "text",
            Optional::of,
            text -> text.matches("\\w[\\w.-]*") ? text : new JsonPrimitive(text).toString())
        : Types.oneOf(choices.toArray(String[]::new));
  }
}
