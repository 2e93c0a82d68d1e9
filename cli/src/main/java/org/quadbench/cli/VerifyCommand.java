package org.quadbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.quadbench.engine.Verification;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Recompute a sample of stored trials, and compare their bits.",
    footer = {
      "",
      "Examples:",
      "  quadbench verify results/ez-figure1 --all",
      "  quadbench verify results/ez-figure1 --precise"
    })
final class VerifyCommand extends PluginCommand {
  @Parameters(paramLabel = "DIR", description = "A results folder.")
  Path folder = Path.of("");

  @Option(names = "--all", description = "Recompute every trial.")
  boolean all;

  @Option(
      names = "--precise",
      description = "Recompute at four times the bits, and list ok values that are off by 1e-6.")
  boolean precise;

  @Mixin ThreadsOption threads = new ThreadsOption();

  @Override
  public Integer call() throws IOException {
    Verification found;
    try (ProgressDisplay progress = ProgressDisplay.on(err())) {

      found =
          precise
              ? quadbench().audit(folder, all, threads.count, progress)
              : quadbench().verify(folder, all, threads.count, progress);
    }
    show(found.text(), "");
    found.unchecked().forEach(line -> err().println("quadbench: " + line));
    if (found.differing() > 0) {
      return 1;
    }
    return found.unchecked().isEmpty() && found.compared() > 0 ? 0 : 2;
  }
}
