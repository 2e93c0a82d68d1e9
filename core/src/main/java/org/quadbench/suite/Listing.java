package org.quadbench.suite;

import static com.google.common.base.CaseFormat.LOWER_HYPHEN;
import static com.google.common.base.CaseFormat.UPPER_CAMEL;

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
public record Listing(Catalogue catalogue) {
  private static final String INTRODUCTION =
      """
      # Plugins

      `quadbench list --markdown` writes this page from the plugins' definitions.
      [The suite file](suite-file.md) says how to name a plugin and sweep its parameters.
      """;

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
    String from = catalogue.fileOf(definition).map(jar -> ", from " + jar.path()).orElse("");
    String origin = definition.kind() + ", revision " + definition.revision() + from;
    StringBuilder text =
        new StringBuilder(
            definition.name() + " (" + origin + ")\n" + definition.summary().indent(2));
    for (Parameter<?> parameter : definition.parameters()) {
      String usual = fallback(parameter).map(value -> "default " + value).orElse("required");
      text.append("\n  " + parameter.name() + ": " + parameter.summary());
      text.append("\n    " + parameter.type().allowed() + "; " + usual + "\n");
    }
    return text
        + (definition.citation().isEmpty() ? "" : "\n  Source: " + definition.citation() + "\n");
  }

  /** The reference page, in Markdown. */
  public String reference() {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    for (Kind<?> kind : Kind.all()) {
      page.append("\n## " + LOWER_HYPHEN.to(UPPER_CAMEL, kind.toString()) + "s\n");
      catalogue.definitions(kind).forEach(definition -> page.append(section(definition)));
    }
    return page.toString();
  }

  private static String section(Definition<?> definition) {
    StringBuilder text = new StringBuilder("\n### `" + definition.name() + "`\n\n");
    text.append(markdown(definition.summary()) + "\n");
    if (!definition.parameters().isEmpty()) {
      text.append("\n| parameter | meaning | allowed | default |\n| --- | --- | --- | --- |\n");
    }
    for (Parameter<?> parameter : definition.parameters()) {
      String usual = fallback(parameter).map(value -> "`" + value + "`").orElse("required");
      text.append("| `" + parameter.name() + "` | " + markdown(parameter.summary()));
      text.append(" | " + markdown(parameter.type().allowed()) + " | " + usual + " |\n");
    }
    String source = markdown(definition.citation());
    return text + (source.isEmpty() ? "" : "\nSource: " + source + "\n");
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
