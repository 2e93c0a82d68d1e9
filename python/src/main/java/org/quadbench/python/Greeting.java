package org.quadbench.python;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quadbench.spi.BadInput;

/**
 * A program's first message, which lists its plugins. What it leaves out is null at first, and gets
 * its default here.
 *
 * @param runtime the versions that its results depend on
 * @param files those beside it that decide its results
 */
record Greeting(int protocol, String runtime, List<String> files, List<Offered> plugins) {
  private static final int PROTOCOL = 1;

  /** A plugin. Only a sampler can be random, and only an integrand has an integral. */
  record Offered(
      String kind,
      String name,
      String summary,
      String citation,
      List<Setting> parameters,
      @Nullable Boolean random,
      @Nullable Double integral,
      @SerializedName("computes_integral") boolean computesIntegral,
      boolean trusted) {
    Offered {
      kind = Objects.requireNonNullElse(kind, "");
      name = Objects.requireNonNullElse(name, "");
      summary = Objects.requireNonNullElse(summary, "");
      citation = Objects.requireNonNullElse(citation, "");
      parameters = listed(parameters);
    }
  }

  /** A parameter, which is required unless it has a default. */
  record Setting(
      String name,
      String summary,
      String type,
      List<String> choices,
      @SerializedName("default") @Nullable JsonElement fallback) {
    Setting {
      name = Objects.requireNonNullElse(name, "");
      summary = Objects.requireNonNullElse(summary, "");
      type = Objects.requireNonNullElse(type, "");
      choices = listed(choices);
    }
  }

  Greeting {
    runtime = Objects.requireNonNullElse(runtime, "");
    files = listed(files);
    plugins = listed(plugins);
  }

  /** Throws {@link BadInput} unless the message is a greeting in this version of the protocol. */
  static Greeting of(Message message) {
    Greeting greeting;
    try {
      greeting = Message.JSON.fromJson(message.header(), Greeting.class);
    } catch (JsonParseException e) {
      throw new BadInput("its first message does not list plugins: " + e.getMessage());
    }
    if (greeting.protocol != PROTOCOL || greeting.plugins.isEmpty()) {
      throw new BadInput(
          "its first message must have \"protocol\": " + PROTOCOL + " and a list of \"plugins\"");
    }
    return greeting;
  }

  private static <T> List<T> listed(@Nullable List<T> list) {
    return list == null ? List.of() : list.stream().filter(Objects::nonNull).toList();
  }
}
