package org.quadbench.cli;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.quadbench.QuadratureRule;
import org.quadbench.RuleRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "rule",
    description = "Print one rule as CSV, and its worst-case error on standard error.",
    sortOptions = false,
    footer = {
      "",
      "K, M, S, E and G are written as in a suite. Examples:",
      "  quadbench rule --kernel 'periodic-sobolev: {order: 2}' --sampler dpp \\",
      "    --estimator okq -n 20 > rule.csv",
      "  quadbench rule --kernel 'periodic-sobolev: {order: 3}' \\",
      "    --sampler 'file: {path: rule.csv}' --estimator given"
    })
final class RuleCommand extends PluginCommand {
  @Option(
      names = "--kernel",
      paramLabel = "K",
      description = "The kernel; it may be left out if there is a measure.")
  String kernel = "";

  @Option(
      names = "--measure",
      paramLabel = "M",
      description = "The measure (default: the kernel's own).")
  String measure = "";

  @Option(
      names = "--sampler",
      required = true,
      paramLabel = "S",
      description = "What chooses the nodes.")
  String sampler = "";

  @Option(
      names = "--estimator",
      required = true,
      paramLabel = "E",
      description = "What gives the weights.")
  String estimator = "";

  @Option(
      names = "-n",
      paramLabel = "N",
      description = "The number of nodes; a file of nodes needs none.")
  @Nullable Integer n;

  @Option(names = "--target", paramLabel = "G", description = "The target (default: one).")
  String target = "one";

  @Option(names = "--seed", paramLabel = "SEED", description = "The seed (default: 0).")
  long seed;

  @Override
  public Integer call() {
    OptionalInt size = n == null ? OptionalInt.empty() : OptionalInt.of(n);
    RuleRequest request = new RuleRequest(kernel, sampler, estimator, target, size, seed, measure);
    QuadratureRule rule;
    try (ProgressDisplay progress = ProgressDisplay.on(err())) {
      rule = quadbench().rule(request, progress);
    }
    show(rule.csv(), rule.remarks());
    return rule.failed() ? 1 : 0;
  }
}
