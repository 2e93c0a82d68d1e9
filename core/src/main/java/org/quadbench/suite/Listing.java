package org.quadbench.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.report.Columns;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Parameter;
import org.quadbench.yaml.Names;

/** What {@code list} says of the plugins and the shipped suites. It all comes from definitions. */
public final class Listing {
  private final Catalogue catalogue;

  /** Lists this catalogue's plugins. */
  public Listing(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /** Every name that {@link #explain} knows. */
  public List<String> names() {
    return Stream.concat(
            catalogue.definitions().stream().map(Definition::name), ShippedSuites.names().stream())
        .distinct()
        .toList();
  }

  /** A line for each plugin and each shipped suite. */
  public String overview() {
    StringBuilder text = new StringBuilder();
    for (Kind<?> kind : Kind.all()) {
      List<List<String>> rows = new ArrayList<>();
      for (Definition<?> definition : catalogue.definitions(kind)) {
        rows.add(List.of(definition.name(), firstSentence(definition.summary())));
      }
      text.append(kind).append("s\n").append(Columns.align(rows).indent(2)).append('\n');
    }
    text.append("shipped suites\n");
    ShippedSuites.names().forEach(name -> text.append("  ").append(name).append('\n'));
    return text.append("\n'quadbench list NAME' explains a plugin, or prints a suite.\n")
        .toString();
  }

  /** Every plugin of this name with its parameters and citation, or a shipped suite's text. */
  public String explain(String typed) {
    List<String> names = names();
    String name =
        Names.match(typed, names)
            .orElseThrow(() -> new BadInput(Names.unknown("plugin or suite", typed, names)));
    List<String> parts = new ArrayList<>();
    catalogue.definitions().stream()
        .filter(definition -> definition.name().equals(name))
        .forEach(definition -> parts.add(explain(definition)));
    if (ShippedSuites.names().contains(name)) {
      parts.add(ShippedSuites.read(name).text());
    }
    return String.join("\n", parts);
  }

  private String explain(Definition<?> definition) {
    StringBuilder text = new StringBuilder(definition.name());
    text.append(" (").append(definition.kind()).append(", revision ").append(definition.revision());
    catalogue.fileOf(definition).ifPresent(jar -> text.append(", from ").append(jar.path()));
    text.append(")\n").append(definition.summary().indent(2));
    for (Parameter<?> parameter : definition.parameters()) {
      text.append("\n  ").append(parameter.name()).append(": ").append(parameter.summary());
      text.append("\n    ").append(parameter.type().allowed()).append("; ");
      text.append(fallback(parameter).map(value -> "default " + value).orElse("required"))
          .append('\n');
    }
    if (!definition.citation().isEmpty()) {
      text.append("\n  Source: ").append(definition.citation()).append('\n');
    }
    return text.toString();
  }

  /** The reference page, in Markdown. */
  public String reference() {
    StringBuilder page = new StringBuilder("# Plugins\n\n");
    page.append("`quadbench list --markdown` writes this page from the plugins' definitions.\n");
    page.append(
        "[The suite file](suite-file.md) says how to name a plugin and sweep its parameters.\n");
    for (Kind<?> kind : Kind.all()) {
      String name = kind.toString();
      page.append("\n## ")
          .append(Character.toUpperCase(name.charAt(0)))
          .append(name.substring(1))
          .append("s\n");
      catalogue.definitions(kind).forEach(definition -> page.append(section(definition)));
    }
    return page.toString();
  }

  private static String section(Definition<?> definition) {
    StringBuilder text = new StringBuilder("\n### `" + definition.name() + "`\n\n");
    text.append(markdown(definition.summary())).append('\n');
    if (!definition.parameters().isEmpty()) {
      text.append("\n| parameter | meaning | allowed | default |\n| --- | --- | --- | --- |\n");
    }
    for (Parameter<?> parameter : definition.parameters()) {
      text.append("| `")
          .append(parameter.name())
          .append("` | ")
          .append(markdown(parameter.summary()));
      text.append(" | ").append(markdown(parameter.type().allowed())).append(" | ");
      text.append(fallback(parameter).map(value -> "`" + value + "`").orElse("required"))
          .append(" |\n");
    }
    if (!definition.citation().isEmpty()) {
      text.append("\nSource: ").append(markdown(definition.citation())).append('\n');
    }
    return text.toString();
  }

  private static <T> Optional<String> fallback(Parameter<T> parameter) {
    return parameter.fallback().map(parameter.type()::write);
  }

  private static String firstSentence(String summary) {
    int end = summary.indexOf(". ");
    return end < 0 ? summary : summary.substring(0, end + 1);
  }

  /** An underscore after a letter, as in σ_m, starts no emphasis and is left as it is. */
  private static String markdown(String text) {
    return text.replaceAll("[\\\\|*<]|(?<![\\p{L}\\d])_", "\\\\$0").replace('\n', ' ');
  }
}
