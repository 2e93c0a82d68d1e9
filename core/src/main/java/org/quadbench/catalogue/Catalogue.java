package org.quadbench.catalogue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quadbench.report.Report;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.NotApplicable;
import org.quadbench.yaml.Mistakes;
import org.quadbench.yaml.Yaml;

/** Every plugin that is known, built in or not. */
public final class Catalogue {
  private final List<Offer> offers;
  private final List<Definition<?>> definitions;
  private final List<Report.Skip> replaced = new ArrayList<>();

  /** The outside offers come last, and one takes the place of a built-in plugin with its name. */
  private Catalogue(List<Offer> offers) {
    this.offers = offers;
    Map<String, Offer> origins = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Map<String, Definition<?>> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<String> clashes = new ArrayList<>();
    for (Offer offer : offers) {
      for (Definition<?> definition : offer.definitions()) {
        String name = title(definition);
        named.put(name, definition);
        Offer earlier = origins.put(name, offer);
        if (earlier != null && earlier.file().isEmpty() && offer.file().isPresent()) {
          String reason = "that of " + offer.file().get().name() + " takes its place";
          replaced.add(new Report.Skip("the built-in " + name, reason));
        } else if (earlier != null) {
          String places = "in " + earlier.origin() + " and in " + offer.origin();
          clashes.add("the " + name + " is defined twice: " + places);
        }
      }
    }
    if (!clashes.isEmpty()) {
      throw new BadInput(String.join("\n", clashes));
    }
    Comparator<Definition<?>> byKind = Comparator.comparing(d -> Kind.all().indexOf(d.kind()));
    definitions = named.values().stream().sorted(byKind.thenComparing(Definition::name)).toList();
  }

  private static String title(Definition<?> definition) {
    return definition.kind() + " '" + definition.name() + "'";
  }

  /** The built-in plugins, and those in these jars, folders of jars and scripts. */
  public static Catalogue load(List<Path> plugins) {
    return new Catalogue(Discovery.offers(plugins));
  }

  /** A catalogue of just these definitions, which need no jar. */
  public static Catalogue of(List<Definition<?>> definitions) {
    return new Catalogue(List.of(new Offer("the program", Optional.empty(), definitions)));
  }

  /** By kind, then by name. */
  public List<Definition<?>> definitions() {
    return definitions;
  }

  /** Those of one kind, by name. */
  @SuppressWarnings("unchecked") // a definition's kind has its type
  public <T> List<Definition<T>> definitions(Kind<T> kind) {
    return definitions.stream()
        .filter(definition -> definition.kind() == kind)
        .map(definition -> (Definition<T>) definition)
        .toList();
  }

  /** The built-in plugins whose place an outside one takes. */
  public List<Report.Skip> replaced() {
    return List.copyOf(replaced);
  }

  /** The outside jars and scripts, in the order given. */
  public List<PluginFile> files() {
    return offers.stream().flatMap(offer -> offer.file().stream()).distinct().toList();
  }

  /** The outside file that a definition came from; empty if it is built in. */
  public Optional<PluginFile> fileOf(Definition<?> definition) {
    return offers.stream()
        .filter(offer -> offer.file().isPresent() && offer.definitions().contains(definition))
        .findFirst()
        .flatMap(Offer::file);
  }

  /**
   * One plugin, written as in a suite: {@code name: {parameter: value}}. Paths are relative to the
   * working directory.
   */
  public <T> Choice<T> choice(Kind<T> kind, String text) {
    String where = "'" + text + "'";
    Mistakes mistakes = new Mistakes(where);
    List<Choice<T>> choices =
        new ChoiceReader(this, Inputs.in(Path.of("")), mistakes)
            .sweep(kind, Yaml.parse(where, text));
    mistakes.raise();
    if (choices.size() != 1) {
      throw BadInput.of(
          "%s sweeps over %d %ss, and one is needed. One value for each axis is written [[a, b]].",
          where, choices.size(), kind);
    }
    return choices.get(0);
  }

  /**
   * Runs a plugin's own code. Anything but {@link BadInput} and {@link NotApplicable} that it
   * throws becomes a {@link BadInput} that names the plugin and its jar.
   */
  public <T> T guarded(Definition<?> definition, Supplier<T> code) {
    try {
      return Objects.requireNonNull(code.get(), "it returned null");
    } catch (BadInput | NotApplicable e) {
      throw e;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      throw BadInput.of(
          "the %s%s failed while it was being set up: %s%s",
          title(definition),
          fileOf(definition).map(jar -> " of " + jar.path()).orElse(""),
          e,
          Stream.of(e.getStackTrace()).findFirst().map(frame -> ", in " + frame).orElse(""));
    }
  }
}
