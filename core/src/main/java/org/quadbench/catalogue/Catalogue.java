package org.quadbench.catalogue;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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
@Singleton
public final class Catalogue {
  private final List<Offer> offers;
  private final List<Definition<?>> definitions;
  private final List<Report.Skip> replaced = new ArrayList<>();

  @Inject
  Catalogue(Set<Offer> offers) {
    this.offers = List.copyOf(offers);
    // The outside offers come last, so one takes the place of a built-in plugin with its name.
    Map<String, Definition<?>> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Offer offer : offers) {
      for (Definition<?> definition : offer.definitions) {
        String name = definition.kind() + " '" + definition.name() + "'";
        if (named.put(name, definition) != null) {
          String file = offer.file.map(PluginFile::name).orElse(offer.origin);
          replaced.add(
              new Report.Skip("the built-in " + name, "that of " + file + " takes its place"));
        }
      }
    }
    definitions =
        named.values().stream()
            .sorted(
                Comparator.comparing(
                        (Definition<?> definition) -> Kind.all().indexOf(definition.kind()))
                    .thenComparing(Definition::name))
            .toList();
  }

  /** The built-in plugins, and those in these jars, folders of jars and scripts. */
  public static Catalogue load(List<Path> plugins) {
    return PluginModule.injector(plugins).getInstance(Catalogue.class);
  }

  /** A catalogue of just these definitions, which need no jar. */
  public static Catalogue of(List<Definition<?>> definitions) {
    return new Catalogue(
        Collections.singleton(new Offer("the program", Optional.empty(), definitions)));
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
    return offers.stream().flatMap(offer -> offer.file.stream()).distinct().toList();
  }

  /** The outside file that a definition came from; empty if it is built in. */
  public Optional<PluginFile> fileOf(Definition<?> definition) {
    return offers.stream()
        .filter(offer -> offer.file.isPresent() && offer.definitions.contains(definition))
        .findFirst()
        .flatMap(offer -> offer.file);
  }

  /**
   * One plugin, written as in a suite: {@code periodic-sobolev: {order: 2}}. Paths are relative to
   * the working directory.
   */
  public <T> Choice<T> choice(Kind<T> kind, String text) {
    String where = "'" + text + "'";
    Mistakes mistakes = new Mistakes(where);
    List<Choice<T>> choices =
        new ChoiceReader(this, Inputs.in(Path.of("")), mistakes)
            .sweep(kind, Yaml.parse(where, text));
    mistakes.raise();
    if (choices.size() != 1) {
      throw new BadInput(
          where
              + " sweeps over "
              + choices.size()
              + " "
              + kind
              + "s, and one is needed."
              + " One value for each axis is written [[a, b]].");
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
      throw new BadInput(
          "the "
              + definition.kind()
              + " '"
              + definition.name()
              + "'"
              + fileOf(definition).map(jar -> " of " + jar.path()).orElse("")
              + " failed while it was being set up: "
              + e
              + Stream.of(e.getStackTrace()).findFirst().map(frame -> ", in " + frame).orElse(""));
    }
  }
}
