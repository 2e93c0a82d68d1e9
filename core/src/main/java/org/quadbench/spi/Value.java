package org.quadbench.spi;

import java.util.List;

/** A piece of a suite file, as it was typed, with its line (from 1). */
public sealed interface Value {
  /** Where it starts. */
  int line();

  /** A scalar. Its parameter decides whether it is a number. */
  record Text(String text, int line) implements Value {}

  /** A sequence. */
  record Items(List<Value> items, int line) implements Value {}

  /** A mapping, in the order typed, repeated keys included. */
  record Entries(List<Entry> entries, int line) implements Value {}

  /** One key of a mapping. */
  record Entry(Text key, Value value) {}
}
