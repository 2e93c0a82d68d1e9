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
    Value name = value;
    Value given = new Value.Entries(List.of(), value.line());
    if (value instanceof Value.Entries mapping && mapping.entries().size() == 1) {
      Value.Entry entry = mapping.entries().get(0);
      name = entry.key();
      given = Mistakes.isNull(entry.value()) ? given : entry.value();
    } else if (!(value instanceof Value.Text)) {
      mistakes.add(
          value,
          kind.toString(),
          "must be one name, or one name: {parameter: value}. Several go in a list, and parameters"
              + " go in braces or are indented under the name");
      return Optional.empty();
    }
    Map<String, Definition<T>> known = new LinkedHashMap<>();
    catalogue.definitions(kind).forEach(definition -> known.put(definition.name(), definition));
    Value arguments = given;
    if (name instanceof Value.Text typed && Names.match(typed.text(), known.keySet()).isEmpty()) {
      mistakes.add(
          name,
          kind.toString(),
          Names.unknown("name", typed.text(), known.keySet())
              + ". For a plugin of your own, give its file with --plugins.");
      return Optional.empty();
    }
    return mistakes
        .name(name, kind.toString(), known.keySet())
        .map(known::get)
        .flatMap(definition -> choose(definition, arguments));
  }

  private <T> Optional<Choice<T>> choose(Definition<T> definition, Value given) {
    String[] names = definition.parameters().stream().map(Parameter::name).toArray(String[]::new);
    if (names.length == 0
        && !(given instanceof Value.Entries mapping && mapping.entries().isEmpty())) {
      String keys =
          given instanceof Value.Entries mapping
              ? ", so not '" + mapping.entries().get(0).key().text() + "'"
              : "";
      mistakes.add(given, definition.name(), "takes no parameters" + keys);
      return Optional.empty();
    }
    long before = mistakes.count();
    Map<String, Value> fields = mistakes.fields(given, definition.name(), names);
    Reading reading = new Reading(definition);
    for (Parameter<?> parameter : definition.parameters()) {
      Value value = fields.get(parameter.name());
      if (value != null) {
        reading.take(parameter, value);
      } else if (parameter.fallback().isEmpty()) {
        mistakes.add(
            given,
            definition.name(),
            "needs the parameter '" + parameter.name() + "': " + parameter.type().allowed());
      }
    }
    return mistakes.count() > before
        ? Optional.empty()
        : Optional.of(new Choice<>(definition, reading.arguments, reading.key()));
  }

  private Loaded load(String path) {
    InputFile file = new InputFile(path, inputs.content(path));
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
          new Glob(pattern).hasWildcards() ? inputs.matching(pattern) : List.of(pattern);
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
