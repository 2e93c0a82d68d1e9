package org.quadbench.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One line of JSON, followed by the little-endian doubles of the arrays whose shapes it lists. */
record Message(JsonObject header, List<Tensor> arrays) {
  static final Gson JSON = new Gson();

  private static final String SHAPES = "arrays";
  private static final int LONGEST_LINE = 1 << 22;
  private static final int DOUBLES_AT_A_TIME = 1 << 13;

  static Message of(Tensor... arrays) {
    return new Message(new JsonObject(), List.of(arrays));
  }

  static Message error(String text) {
    Message message = of();
    message.header.addProperty("error", text);
    return message;
  }

  /** The text under a key of the header. */
  Optional<String> text(String key) {
    return Optional.ofNullable(header.get(key))
        .map(value -> value.isJsonPrimitive() ? value.getAsString() : value.toString());
  }

  void write(OutputStream out) throws IOException {
    header.add(SHAPES, JSON.toJsonTree(arrays.stream().map(array -> array.shape).toList()));
    out.write((header + "\n").getBytes(UTF_8));
    for (Tensor array : arrays) {
      ByteBuffer bytes = bufferFor(array);
      for (int from = 0; from < array.values.length; from += DOUBLES_AT_A_TIME) {
        int count = Math.min(DOUBLES_AT_A_TIME, array.values.length - from);
        bytes.asDoubleBuffer().put(array.values, from, count);
        out.write(bytes.array(), bytes.arrayOffset(), count * Double.BYTES);
      }
    }
    out.flush();
  }

  /**
   * The next message.
   *
   * @throws EOFException if the stream ends first
   * @throws ProtocolException if it holds something else
   */
  static Message read(DataInputStream in) throws IOException {
    String line = line(in);
    JsonObject header;
    List<Tensor> arrays = new ArrayList<>();
    try {
      header = Objects.requireNonNull(JSON.fromJson(line, JsonObject.class));
      if (header.has(SHAPES)) {
        Stream.of(JSON.fromJson(header.get(SHAPES), int[][].class))
            .map(Tensor::new)
            .forEach(arrays::add);
      }
    } catch (RuntimeException notAHeader) {
      throw new ProtocolException(Ascii.truncate(line, 100, "…"));
    }
    for (Tensor array : arrays) {
      ByteBuffer bytes = bufferFor(array);
      for (int from = 0; from < array.values.length; from += DOUBLES_AT_A_TIME) {
        int count = Math.min(DOUBLES_AT_A_TIME, array.values.length - from);
        in.readFully(bytes.array(), bytes.arrayOffset(), count * Double.BYTES);
        bytes.asDoubleBuffer().get(array.values, from, count);
      }
    }
    return new Message(header, arrays);
  }

  private static String line(DataInputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (byte next = in.readByte(); next != '\n'; next = in.readByte()) {
      line.write(next);
      if (line.size() > LONGEST_LINE) {
        throw new ProtocolException("a line without an end");
      }
    }
    return line.toString(UTF_8);
  }

  private static ByteBuffer bufferFor(Tensor array) {
    return ByteBuffer.allocate(Math.min(DOUBLES_AT_A_TIME, array.values.length) * Double.BYTES)
        .order(ByteOrder.LITTLE_ENDIAN);
  }
}
