package org.quadbench.catalogue;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.InputFile;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.spi.ParameterType;
import org.quadbench.spi.Value;
import org.quadbench.yaml.Field;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Names;

/** Reads the plugins that one document names, and gives each its key. */
public final class ChoiceReader {
  private static final int MAX_CHOICES = 3 * Sweep.MAX_SIZE;

  private record Loaded(InputFile file, String sha256) {}

  private final Catalogue catalogue;
  private final Inputs inputs;
  private final Mistakes mistakes;
  private final Map<String, Loaded> files = new TreeMap<>();
  private int total;

  /** What is wrong goes to {@code mistakes}. */
  public ChoiceReader(Catalogue catalogue, Inputs inputs, Mistakes mistakes) {
    this.catalogue = catalogue;
    this.inputs = inputs;
    this.mistakes = mistakes;
  }

  /** The files that were named so far, by path. */
  public List<InputFile> files() {
    return files.values().stream().map(Loaded::file).toList();
  }

  /** Every choice that {@code name: {parameter: value}} sweeps over, but those with mistakes. */
  public <T> List<Choice<T>> sweep(Kind<T> kind, Value value) {
    List<Value> values =
        mistakes
            .attempt(value, kind.toString(), () -> new Sweep(catalogue.definitions()).expand(value))
            .orElse(List.of());
    total += values.size();
    if (total > MAX_CHOICES) {
      throw mistakes.fatal(
          value,
          kind.toString(),
          "takes the suite past the limit of " + MAX_CHOICES + " plugins with their arguments");
    }
    return values.stream().flatMap(one -> read(kind, one).stream()).toList();
  }

  private <T> Optional<Choice<T>> read(Kind<T> kind, Value value) {
    Field plugin = new Field(kind.toString(), value, mistakes);
    List<Value.Entry> entries = value.entries();
    if (!(value instanceof Value.Text) && entries.size() != 1) {
      plugin.refuse(
          "must be one name, or one name: {parameter: value}. Several go in a list, and parameters"
              + " go in braces or are indented under the name");
      return Optional.empty();
    }
    Value name = entries.isEmpty() ? value : entries.get(0).key();
    boolean bare = entries.isEmpty() || entries.get(0).value().isNull();
    Value given = bare ? new Value.Entries(List.of(), value.line()) : entries.get(0).value();
    for (Definition<T> definition : catalogue.definitions(kind)) {
      if (Names.same(name.text(), definition.name())) {
        return choose(definition, plugin.part(given).as(definition.name()));
      }
    }
    List<String> known = catalogue.definitions(kind).stream().map(Definition::name).toList();
    plugin
        .part(name)
        .refuse(
            Names.unknown("name", name.text(), known)
                + ". For a plugin of your own, give its file with --plugins.");
    return Optional.empty();
  }

  private <T> Optional<Choice<T>> choose(Definition<T> definition, Field given) {
    long before = mistakes.count();
    if (!definition.parameters().isEmpty()) {
      given.withKeys(definition.parameters().stream().map(Parameter::name).toList());
    } else if (!given.isMapping()) {
      given.refuse("takes no parameters");
    } else if (!given.value().entries().isEmpty()) {
      given.refuse(
          "takes no parameters, so not '" + given.value().entries().get(0).key().text() + "'");
    }
    Reading reading = new Reading(definition);
    for (Parameter<?> parameter : definition.parameters()) {
      Field argument = given.get(parameter.name());
      if (argument.isGiven()) {
        reading.take(parameter, argument.value());
      } else if (parameter.fallback().isEmpty()) {
        given.refuse(
            "needs the parameter '" + parameter.name() + "': " + parameter.type().allowed());
      }
    }
    return mistakes.count() > before
        ? Optional.empty()
        : Optional.of(new Choice<>(definition, reading.arguments, reading.key()));
  }

  private Loaded load(String path) {
    InputFile file = new InputFile(path, inputs.content().apply(path));
    try {
      return new Loaded(file, file.content().hash(Hashing.sha256()).toString());
    } catch (IOException e) {
      throw new BadInput("cannot read " + path + ": " + e);
    }
  }

  /** One plugin's arguments so far, with the part of its key that each gives. */
  private final class Reading implements ParameterType.Context {
    private final Definition<?> definition;
    private final Map<String, String> parts = new TreeMap<>();
    private final Map<String, String> keysOfReferences = new LinkedHashMap<>();
    private Arguments arguments = Arguments.NONE;

    Reading(Definition<?> definition) {
      this.definition = definition;
    }

    <P> void take(Parameter<P> parameter, Value value) {
      keysOfReferences.clear();
      mistakes.attempt(
          value,
          definition.name() + "." + parameter.name(),
          () ->
              catalogue.guarded(
                  definition, () -> add(parameter, parameter.type().read(value, this))));
    }

    private <P> Arguments add(Parameter<P> parameter, P value) {
      arguments = arguments.with(parameter, value);
      if (!arguments.isDefault(parameter)) {
        // A file or plugin is known by its key alone; a value that holds several, by all of theirs.
        String text = arguments.text(parameter);
        parts.put(
            parameter.name(),
            keysOfReferences.getOrDefault(text, text + String.join("", keysOfReferences.values())));
      }
      return arguments;
    }

    @Override
    public InputFile file(String path) {
      Loaded loaded = files.computeIfAbsent(path, ChoiceReader.this::load);
      keysOfReferences.put(path, "sha256:" + loaded.sha256());
      return loaded.file();
    }

    @Override
    public List<InputFile> files(String pattern) {
      List<String> paths =
          new Glob(pattern).hasWildcards() ? inputs.matching().apply(pattern) : List.of(pattern);
      List<InputFile> matches = paths.stream().map(this::file).toList();
      keysOfReferences.put(
          pattern, String.join(" ", paths.stream().map(keysOfReferences::get).toList()));
      return matches;
    }

    @Override
    public <P> Choice<P> plugin(Kind<P> kind, Value value) {
      // An empty message adds no line to the mistakes that read() has recorded.
      Choice<P> choice = read(kind, value).orElseThrow(() -> new BadInput(""));
      keysOfReferences.put(choice.text(), choice.key());
      return choice;
    }

    String key() {
      return definition.name()
          + "@"
          + definition.revision()
          + catalogue.fileOf(definition).map(jar -> " jar:" + jar.sha256()).orElse("")
          + (parts.isEmpty() ? "" : " " + parts);
    }
  }
}
