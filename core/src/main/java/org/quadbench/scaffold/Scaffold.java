package org.quadbench.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CaseFormat;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import com.google.common.xml.XmlEscapers;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.Version;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Plugin;

/**
 * A working plugin with a suite: a Maven module with its contract test, or a Python script.
 *
 * @param source the file to edit
 * @param pom the Maven project, which a script lacks
 * @param plugin what {@code --plugins} takes: the jar that Maven makes, or the script
 * @param suite compares the plugin with built-in ones
 */
public record Scaffold(Path source, Optional<Path> pom, Path plugin, Path suite) {
  private static final List<Kind<?>> KINDS =
      List.of(Kind.MEASURE, Kind.KERNEL, Kind.SAMPLER, Kind.ESTIMATOR, Kind.INTEGRAND, Kind.METRIC);
  private static final List<Kind<?>> SCRIPT_KINDS =
      List.of(Kind.SAMPLER, Kind.ESTIMATOR, Kind.INTEGRAND);
  private static final Pattern NAME = Pattern.compile("(?=.{1,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*");

  /**
   * Writes one into a new or empty folder.
   *
   * @param taken the plugins whose names are not free
   */
  public static Scaffold write(
      String kindName, String name, boolean python, Path folder, Catalogue taken) {
    Kind<?> kind = kind(kindName, python ? SCRIPT_KINDS : KINDS);
    requireFree(name, taken);
    Path suite = folder.resolve(name + ".yaml");
    try {
      requireEmpty(folder);
      put(suite, template(kind + ".yaml", name));
      if (python) {
        // Python can import no name with a hyphen.
        Path script =
            put(folder.resolve(name.replace('-', '_') + ".py"), template(kind + ".py", name));
        return new Scaffold(script, Optional.empty(), script, suite);
      }
      String type = "plugins/" + type(name);
      Path source =
          put(folder.resolve("src/main/java/" + type + ".java"), template(kind + ".java", name));
      Path pom = put(folder.resolve("pom.xml"), template("pom.xml", name));
      put(folder.resolve("src/test/java/" + type + "Test.java"), template("test.java", name));
      put(
          folder.resolve("src/main/resources/META-INF/services/" + Plugin.class.getName()),
          "plugins." + type(name) + "\n");
      put(folder.resolve(".gitignore"), "target/\nresults/\n");
      return new Scaffold(
          source, Optional.of(pom), folder.resolve("target/" + name + ".jar"), suite);
    } catch (IOException e) {
      throw new BadInput(folder + ": cannot write the plugin there: " + e);
    }
  }

  /** The folder with the jars of the quadbench that is running. */
  public static Path libraries() {
    try {
      URL core = Scaffold.class.getProtectionDomain().getCodeSource().getLocation();
      return Objects.requireNonNull(Path.of(core.toURI()).getParent());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Kind<?> kind(String text, List<Kind<?>> kinds) {
    for (Kind<?> kind : kinds) {
      if (kind.toString().equalsIgnoreCase(text)) {
        return kind;
      }
    }
    throw new BadInput("the kind must be one of " + kinds + ", not '" + text + "'");
  }

  private static void requireFree(String name, Catalogue catalogue) {
    if (!NAME.matcher(name).matches()) {
      throw BadInput.of(
          "'%s' cannot name a plugin: use up to 40 lower-case letters, digits and single hyphens, starting with a letter, as in my-rule",
          name);
    }
    for (Definition<?> definition : catalogue.definitions()) {
      if (definition.name().equalsIgnoreCase(name)) {
        throw new BadInput("the name is taken by the " + definition.kind() + " '" + name + "'");
      }
    }
  }

  private static void requireEmpty(Path folder) throws IOException {
    if (Files.isDirectory(folder) ? !MoreFiles.listFiles(folder).isEmpty() : Files.exists(folder)) {
      throw new BadInput(folder + " exists and is not an empty folder; choose another with --dir");
    }
  }

  private static String type(String name) {
    return CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, name) + "Plugin";
  }

  private static String template(String file, String name) throws IOException {
    return Resources.toString(Resources.getResource(Scaffold.class, file + ".in"), UTF_8)
        .replace("@NAME@", name)
        .replace("@TYPE@", type(name))
        .replace("@VERSION@", Version.current())
        .replace("@LIB@", XmlEscapers.xmlContentEscaper().escape(libraries().toString()));
  }

  private static Path put(Path file, String text) throws IOException {
    MoreFiles.createParentDirectories(file);
    return Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
  }
}
