package org.quadbench.cli;

import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.quadbench.scaffold.Scaffold;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "new-plugin",
    description =
        "Write a Maven module with a working plugin, its contract test and a suite, or a Python script with a suite.",
    footer = {
      "",
      "Examples:",
      "  quadbench new-plugin sampler jittered",
      "  quadbench new-plugin estimator ridge --python"
    })
final class NewPluginCommand extends PluginCommand {
  @Parameters(
      index = "0",
      paramLabel = "KIND",
      description = "measure, kernel, sampler, estimator, integrand or metric.")
  String kind = "";

  @Parameters(
      index = "1",
      paramLabel = "NAME",
      description = "Its name in suites, such as my-rule.")
  String name = "";

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "The module's folder, which must be new or empty (default: NAME).")
  @Nullable Path folder;

  @Option(names = "--python", description = "Write a sampler, estimator or integrand in Python.")
  boolean python;

  @Override
  public Integer call() {
    Path place = folder == null ? Path.of(name) : folder;
    Scaffold made = Scaffold.write(kind, name, python, place, quadbench().catalogue());
    String next = python ? "Run its suite:" : "Build it, check it and run its suite:";
    err().println("Wrote " + made.source() + ". " + next);
    made.pom().ifPresent(pom -> out().println("mvn -q -f " + word(pom) + " package"));
    out()
        .println(
            word(launcher()) + " run " + word(made.suite()) + " --plugins " + word(made.plugin()));
    return 0;
  }

  /** The script that started this run, which need not be on the PATH. */
  private static Path launcher() {
    String checkout = System.getenv("QUADBENCH_LAUNCHER");
    Path script =
        checkout == null ? Scaffold.libraries().resolveSibling("bin/quadbench") : Path.of(checkout);
    Path here = Path.of("").toAbsolutePath();
    return script.startsWith(here) ? Path.of(".").resolve(here.relativize(script)) : script;
  }

  /**
   * The path as one word of a command, which no shell expands and no program takes as an option.
   */
  private static String word(Path path) {
    String text = (path.toString().startsWith("-") ? Path.of(".").resolve(path) : path).toString();
    if (File.separatorChar == '\\') {
      return '"' + text + '"';
    }
    return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
