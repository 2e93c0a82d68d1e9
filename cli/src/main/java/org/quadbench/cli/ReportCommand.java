package org.quadbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.quadbench.suite.SuiteFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = "Write the summaries and figures again from stored trials.",
    footer = {"", "Example:", "  quadbench report results/ez-figure1 --suite narrow.yaml"})
final class ReportCommand extends PluginCommand {
  @Parameters(paramLabel = "DIR", description = "A results folder.")
  Path folder = Path.of("");

  @Option(names = "--suite", paramLabel = "FILE", description = "Draw this file's figures.")
  Optional<String> suite = Optional.empty();

  @Override
  public Integer call() throws IOException {
    return show(quadbench().report(folder, suite.map(SuiteFile::find)));
  }
}
