package org.quadbench.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print a completion script for bash and zsh.",
    footer = {"", "Example:", "  source <(quadbench completion)"})
final class CompletionCommand extends Common implements Callable<Integer> {

  @Override
  public Integer call() {
    out().print(AutoComplete.bash("quadbench", Main.commandLine()));
    return 0;
  }
}
