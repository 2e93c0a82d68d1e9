package org.quadbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.quadbench.results.Results;
import org.quadbench.suite.SuiteFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = "Write the summaries and figures again from stored trials.",
    footer = {"", "Example:", "  quadbench report results/ez-figure1 --suite narrow.yaml"})
final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "A results folder.")
  Path folder = Path.of("");

  @Option(names = "--suite", paramLabel = "FILE", description = "Draw this file's figures.")
  Optional<String> suite = Optional.empty();

  @Mixin PluginOption plugins = new PluginOption();
  @Mixin Common common = new Common();

  @Override
  public Integer call() throws IOException {
    return show(plugins.load().report(folder, suite.map(SuiteFile::find)), common);
  }

  /** Prints results as every command does, and returns the exit status. */
  static int show(Results results, Common common) {
    common.out().print(results.text());
    common.out().flush();
    common.err().print(results.notes());
    return results.succeeded() ? 0 : 1;
  }
}
