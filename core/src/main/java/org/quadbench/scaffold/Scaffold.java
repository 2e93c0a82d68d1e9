package org.quadbench.scaffold;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import com.google.common.xml.XmlEscapers;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.Version;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Plugin;

/** Writes a working plugin with a suite: a Maven module with its contract test, or a script. */
public final class Scaffold {
  private static final List<Kind<?>> KINDS =
      List.of(Kind.MEASURE, Kind.KERNEL, Kind.SAMPLER, Kind.ESTIMATOR, Kind.INTEGRAND, Kind.METRIC);
  private static final List<Kind<?>> SCRIPT_KINDS =
      List.of(Kind.SAMPLER, Kind.ESTIMATOR, Kind.INTEGRAND);
  private static final Pattern NAME = Pattern.compile("(?=.{1,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*");
  private static final Pattern BLANK = Pattern.compile("@([A-Z]+)@");

  private final Kind<?> kind;
  private final String name;
  private final String type;
  private final Path folder;

  private Scaffold(Kind<?> kind, String name, Path folder) {
    this.kind = kind;
    this.name = name;
    this.type = CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, name) + "Plugin";
    this.folder = folder;
  }

  /**
   * Writes the module into a new or empty folder.
   *
   * @param catalogue the plugins whose names are taken
   */
  public static Scaffold write(String kind, String name, Path folder, Catalogue catalogue) {
    return new Scaffold(kind(kind, KINDS), free(name, catalogue), folder)
        .written(Scaffold::writeFiles);
  }

  /** The same with a Python script in place of the module. */
  public static Scaffold writeScript(String kind, String name, Path folder, Catalogue catalogue) {
    return new Scaffold(kind(kind, SCRIPT_KINDS), free(name, catalogue), folder)
        .written(Scaffold::writeScriptFiles);
  }

  /** The script, whose name is one that Python can import. */
  public Path script() {
    return folder.resolve(name.replace('-', '_') + ".py");
  }

  /** The file to edit. */
  public Path source() {
    return folder.resolve("src/main/java/plugins/" + type + ".java");
  }

  /** The Maven project. */
  public Path pom() {
    return folder.resolve("pom.xml");
  }

  /** What Maven makes of it. */
  public Path jar() {
    return folder.resolve("target/" + name + ".jar");
  }

  /** The suite that compares the plugin with built-in ones. */
  public Path suite() {
    return folder.resolve(name + ".yaml");
  }

  /** The folder with the jars of the quadbench that is running. */
  public static Path libraries() {
    try {
      Path core =
          Path.of(Scaffold.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Objects.requireNonNull(core.getParent());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private interface Writing {
    void of(Scaffold scaffold) throws IOException;
  }

  private Scaffold written(Writing files) {
    try {
      requireEmptyFolder();
      files.of(this);
    } catch (IOException e) {
      throw new BadInput(folder + ": cannot write the plugin there: " + e);
    }
    return this;
  }

  private static Kind<?> kind(String text, List<Kind<?>> kinds) {
    return kinds.stream()
        .filter(kind -> kind.toString().equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(
            () -> new BadInput("the kind must be one of " + kinds + ", not '" + text + "'"));
  }

  private static String free(String name, Catalogue catalogue) {
    if (!NAME.matcher(name).matches()) {
      throw new BadInput(
          "'"
              + name
              + "' cannot name a plugin: use up to 40 lower-case letters, digits and single"
              + " hyphens, starting with a letter, as in my-rule");
    }
    for (Definition<?> definition : catalogue.definitions()) {
      if (definition.name().equalsIgnoreCase(name)) {
        throw new BadInput("the name is taken by the " + definition.kind() + " '" + name + "'");
      }
    }
    return name;
  }

  private void requireEmptyFolder() throws IOException {
    if (Files.isDirectory(folder)) {
      try (Stream<Path> entries = Files.list(folder)) {
        if (entries.findAny().isEmpty()) {
          return;
        }
      }
    }
    if (Files.exists(folder)) {
      throw new BadInput(folder + " exists and is not an empty folder; choose another with --dir");
    }
  }

  private void writeFiles() throws IOException {
    put(pom(), template("pom.xml"));
    put(source(), template(kind + ".java"));
    put(suite(), template(kind + ".yaml"));
    put(folder.resolve("src/test/java/plugins/" + type + "Test.java"), template("test.java"));
    put(
        folder.resolve("src/main/resources/META-INF/services/" + Plugin.class.getName()),
        "plugins." + type + "\n");
    put(folder.resolve(".gitignore"), "target/\nresults/\n");
  }

  private void writeScriptFiles() throws IOException {
    put(script(), template(kind + ".py"));
    put(suite(), template(kind + ".yaml"));
  }

  private String template(String file) throws IOException {
    Map<String, String> blanks =
        ImmutableMap.of(
            "NAME",
            name,
            "TYPE",
            type,
            "VERSION",
            Version.current(),
            "LIB",
            XmlEscapers.xmlContentEscaper().escape(libraries().toString()));
    String text =
        Resources.toString(
            Resources.getResource(Scaffold.class, file + ".in"), StandardCharsets.UTF_8);
    return BLANK
        .matcher(text)
        .replaceAll(blank -> Matcher.quoteReplacement(blanks.get(blank.group(1))));
  }

  private static void put(Path file, String text) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
  }
}
