package org.quadbench.spi;

import java.util.List;
import java.util.stream.Collectors;

/** A piece of a suite file, as it was typed, with its line (from 1). */
public sealed interface Value {
  /** Where it starts. */
  int line();

  /** The scalar, or else the whole value on one line, as result files spell it. */
  String text();

  /** The items of a sequence, or else the one value. */
  default List<Value> items() {
    return List.of(this);
  }

  /** The entries of a mapping, or else none. */
  default List<Entry> entries() {
    return List.of();
  }

  /** Whether nothing was written. */
  default boolean isNull() {
    return this instanceof Text && text().isEmpty();
  }

  /** A scalar. Its parameter decides whether it is a number. */
  record Text(String text, int line) implements Value {}

  /** A sequence. */
  record Items(List<Value> items, int line) implements Value {
    @Override
    public String text() {
      return items.stream().map(Value::text).collect(Collectors.joining(", ", "[", "]"));
    }
  }

  /** A mapping, in the order typed, repeated keys included. */
  record Entries(List<Entry> entries, int line) implements Value {
    @Override
    public String text() {
      return entries.stream()
          .map(entry -> entry.key.text + ": " + entry.value.text())
          .collect(Collectors.joining(", ", "{", "}"));
    }
  }

  /** One key of a mapping. */
  record Entry(Text key, Value value) {}
}
