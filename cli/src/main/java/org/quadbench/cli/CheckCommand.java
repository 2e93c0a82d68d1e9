package org.quadbench.cli;

import java.nio.file.Path;
import org.quadbench.engine.Runner;
import org.quadbench.plan.Plan;
import org.quadbench.plan.PlanText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Validate a suite, and print its series, trials, memory and skips.",
    footer = {"", "Example:", "  quadbench check my-suite.yaml"})
final class CheckCommand extends PluginCommand {
  @Parameters(paramLabel = "SUITE", description = "A suite file, or the name of a shipped suite.")
  Path suite = Path.of("");

  @Override
  public Integer call() {
    Plan plan = quadbench().plan(suite.toString());
    show(PlanText.of(plan), "");
    Runner.requireHeap(plan);
    return 0;
  }
}
