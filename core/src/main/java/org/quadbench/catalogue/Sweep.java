package org.quadbench.catalogue;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Names;

/** Takes apart the lists in a plugin's parameters, at any depth, into every combination. */
final class Sweep {
  /** The most plugins that one entry may stand for. */
  static final int MAX_SIZE = 10_000;

  private final List<Definition<?>> definitions;

  Sweep(List<Definition<?>> definitions) {
    this.definitions = definitions;
  }

  /** The values without sweeps that one {@code name: {parameter: value}} stands for. */
  List<Value> expand(Value value) {
    return expand(value, "");
  }

  private List<Value> expand(Value value, String owner) {
    if (value.entries().isEmpty()) {
      return List.of(value);
    }
    List<List<Value.Entry>> axes = new ArrayList<>();
    long size = 1;
    for (Value.Entry entry : value.entries()) {
      List<Value> values = alternatives(entry, owner);
      size = bounded(size * values.size());
      axes.add(values.stream().map(one -> new Value.Entry(entry.key(), one)).toList());
    }
    return Lists.cartesianProduct(axes).stream()
        .<Value>map(entries -> new Value.Entries(entries, value.line()))
        .toList();
  }

  private List<Value> alternatives(Value.Entry entry, String owner) {
    String key = entry.key().text();
    List<Value> items = entry.value().items();
    if (items.isEmpty()) {
      return List.of(entry.value());
    }
    if (takesList(owner, key)) {
      return items.stream().allMatch(Value.Items.class::isInstance)
          ? items
          : List.of(entry.value());
    }
    List<Value> values = new ArrayList<>();
    for (Value item : items) {
      values.addAll(expand(item, key));
      bounded(values.size());
    }
    return values;
  }

  private boolean takesList(String plugin, String key) {
    return definitions.stream()
        .filter(definition -> Names.same(plugin, definition.name()))
        .flatMap(definition -> definition.parameters().stream())
        .anyMatch(parameter -> parameter.type().takesList() && Names.same(key, parameter.name()));
  }

  private static long bounded(long size) {
    if (size > MAX_SIZE) {
      throw new BadInput("sweeps over more than the limit of " + MAX_SIZE + " combinations");
    }
    return size;
  }
}
