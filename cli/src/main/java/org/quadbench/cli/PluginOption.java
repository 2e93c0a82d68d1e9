package org.quadbench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.quadbench.Quadbench;
import picocli.CommandLine.Option;

/** The option of commands that use plugins. */
final class PluginOption {
  @Option(
      names = "--plugins",
      paramLabel = "PATH",
      description = "A plugin jar, a folder of jars, or a Python script. It may be repeated.")
  List<Path> paths = new ArrayList<>();

  Quadbench load() {
    return Quadbench.load(paths);
  }
}
