package org.quadbench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.quadbench.Quadbench;
import org.quadbench.results.Results;
import picocli.CommandLine.Option;

/** A command that may use plugins. It returns its exit status. */
abstract class PluginCommand extends Common implements Callable<Integer> {
  @Option(
      names = "--plugins",
      paramLabel = "PATH",
      order = 1,
      description = "A plugin jar, a folder of jars, or a Python script. It may be repeated.")
  List<Path> plugins = new ArrayList<>();

  Quadbench quadbench() {
    return Quadbench.load(plugins);
  }

  int show(Results results) {
    show(results.text(), results.notes());
    return results.succeeded() ? 0 : 1;
  }
}
