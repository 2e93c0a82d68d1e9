package org.quadbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description = "Join shards, and report on the whole.",
    footer = {"", "Example:", "  quadbench merge --out results/all shards/*"})
final class MergeCommand extends PluginCommand {
  @Parameters(paramLabel = "SHARD_DIR", arity = "1..*", description = "The shards' folders.")
  List<Path> shards = new ArrayList<>();

  @Option(names = "--out", paramLabel = "DIR", required = true, description = "The results folder.")
  Path out = Path.of("");

  @Option(names = "--partial", description = "Merge even if shards are missing or unfinished.")
  boolean partial;

  @Override
  public Integer call() throws IOException {
    return show(quadbench().merge(out, shards, partial));
  }
}
