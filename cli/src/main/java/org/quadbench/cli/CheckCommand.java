package org.quadbench.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.quadbench.engine.Runner;
import org.quadbench.plan.Plan;
import org.quadbench.plan.PlanText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Validate a suite, and print its series, trials, memory and skips.",
    footer = {"", "Example:", "  quadbench check my-suite.yaml"})
final class CheckCommand implements Callable<Integer> {
  @Parameters(paramLabel = "SUITE", description = "A suite file, or the name of a shipped suite.")
  Path suite = Path.of("");

  @Mixin PluginOption plugins = new PluginOption();
  @Mixin Common common = new Common();

  @Override
  public Integer call() {
    Plan plan = plugins.load().plan(suite.toString());
    common.out().print(PlanText.of(plan));
    common.out().flush();
    Runner.requireHeap(plan);
    return 0;
  }
}
