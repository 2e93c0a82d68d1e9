package org.quadbench.yaml;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Value;

/**
 * The value under one key of a document. What is wrong with it is recorded under that key, and a
 * field that is not given has nothing wrong with it.
 *
 * @param key what messages call it
 * @param value a null if it is not given
 */
public record Field(String key, Value value, boolean isGiven, Mistakes mistakes) {
  /** A field that is given. */
  public Field(String key, Value value, Mistakes mistakes) {
    this(key, value, true, mistakes);
  }

  /** The same field under another name. */
  public Field as(String name) {
    return new Field(name, value, isGiven, mistakes);
  }

  /** A part of this field, under its name. */
  public Field part(Value part) {
    return new Field(key, part, mistakes);
  }

  /** The same field, which counts as not given if it is null. */
  public Field unlessNull() {
    return new Field(key, value, !value.isNull(), mistakes);
  }

  /** The field under a key of this mapping. */
  public Field get(String name) {
    return value.entries().stream()
        .filter(entry -> Names.same(entry.key().text(), name))
        .map(entry -> new Field(name, entry.value(), mistakes))
        .findFirst()
        .orElse(new Field(name, new Value.Text("", value.line()), false, mistakes));
  }

  /** This field, which must be a mapping without repeated keys or other keys than these. */
  @CanIgnoreReturnValue
  public Field withKeys(List<String> known) {
    if (!isMapping()) {
      refuse("must be a mapping {key: value}, with the keys " + String.join(", ", known));
    }
    Map<String, Integer> lines = new LinkedHashMap<>();
    for (Value.Entry entry : value.entries()) {
      Field typed = part(entry.key());
      Optional<String> name = typed.match("key", known);
      Optional<Integer> first = name.map(found -> lines.putIfAbsent(found, entry.key().line()));
      if (first.isPresent()) {
        typed.refuse(
            "the key '" + name.get() + "' is repeated; it is first on line " + first.get());
      }
    }
    return this;
  }

  /** Whether it is a mapping. */
  public boolean isMapping() {
    return value instanceof Value.Entries;
  }

  /** The items of a list, or else the one value, if it is given. */
  public List<Field> items() {
    return isGiven ? value.items().stream().map(this::part).toList() : List.of();
  }

  /** The same, of which a field that is given must have some. */
  public List<Field> someItems() {
    if (value.isNull() || value.items().isEmpty()) {
      refuse("must not be empty");
    }
    return isGiven ? unlessNull().items() : List.of();
  }

  /** The same field, which is refused and counts as not given if it lists more than so many. */
  public Field atMost(int most, String things) {
    if (value.items().size() <= most) {
      return this;
    }
    refuse("may list at most " + most + " " + things);
    return new Field(key, value, false, mistakes);
  }

  /** The value, if it is given and of this type, which names no file or plugin. */
  public <T> Optional<T> read(ParameterType<T> type) {
    return isGiven
        ? mistakes.attempt(value, key, () -> type.read(value, Mistakes.NO_REFERENCES))
        : Optional.empty();
  }

  /** One of the known names, spelled as it is there. */
  public Optional<String> oneOf(Collection<String> known) {
    if (isGiven && value instanceof Value.Text) {
      return match("name", known);
    }
    refuse("must be one of " + String.join(", ", known));
    return Optional.empty();
  }

  /** Records a problem, if the field is given. */
  public void refuse(String problem) {
    if (isGiven) {
      mistakes.add(value, key, problem);
    }
  }

  private Optional<String> match(String what, Collection<String> known) {
    Optional<String> name = Names.match(value.text(), known);
    if (name.isEmpty()) {
      refuse(Names.unknown(what, value.text(), known));
    }
    return name;
  }
}
