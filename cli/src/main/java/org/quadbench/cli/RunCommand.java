package org.quadbench.cli;

import com.google.inject.Module;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.quadbench.Quadbench;
import org.quadbench.engine.RunOptions;
import org.quadbench.plan.Plan;
import org.quadbench.results.Origin;
import org.quadbench.results.Results;
import org.quadbench.results.Shard;
import org.quadbench.suite.SuiteFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code run}, which other executors reuse. */
@Command(
    name = "run",
    description = "Run a suite, computing only what the results folder lacks.",
    sortOptions = false,
    footer = {
      "",
      "Examples:",
      "  quadbench run ez-figure1",
      "  quadbench run my-suite.yaml --repetitions 20 --out results/try",
      "  quadbench run my-suite.yaml --shard 2/8 --out shards/2"
    })
public final class RunCommand extends PluginCommand {
  private final Module[] overrides;
  private volatile boolean running;

  @Parameters(paramLabel = "SUITE", description = "A suite file, or the name of a shipped suite.")
  String suite = "";

  @Option(names = "--out", paramLabel = "DIR", description = "The results folder (results/NAME).")
  Optional<Path> out = Optional.empty();

  @Option(
      names = "--repetitions",
      paramLabel = "R",
      description = "Draws at each size, in place of the suite's.")
  Optional<Integer> repetitions = Optional.empty();

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Compute only part I of N, counted from 1, for 'merge' to join.")
  String shard = Shard.WHOLE.text();

  @Option(names = "--no-figures", description = "Write no figures and no report.pdf.")
  boolean noFigures;

  @Mixin ThreadsOption threads = new ThreadsOption();

  RunCommand() {
    this(new Module[0]);
  }

  /** With bindings that take the place of the usual ones, such as another executor. */
  public RunCommand(Module... overrides) {
    this.overrides = overrides.clone();
  }

  @Override
  public Integer call() throws IOException {
    Shard part = Shard.parse(shard);
    Quadbench quadbench = Quadbench.load(plugins, overrides);
    Plan plan =
        quadbench.plan(
            SuiteFile.find(suite), repetitions.map(OptionalInt::of).orElse(OptionalInt.empty()));
    Path folder = out.orElse(Path.of("results", plan.name()));
    if (out.isEmpty()) {
      Origin.require(folder, Path.of(suite));
    }
    Results results;
    Runtime.getRuntime().addShutdownHook(new Thread(this::sayIfStopped));
    running = true;
    try (ProgressDisplay progress = ProgressDisplay.on(err())) {
      results =
          quadbench.run(plan, new RunOptions(folder, threads.count, part, !noFigures, progress));
    } finally {
      running = false;
    }
    int status = show(results);
    Origin.record(folder, Path.of(suite)).ifPresent(err()::println);
    return status;
  }

  private void sayIfStopped() {
    if (running) {
      err().println("\nStopped. The same command goes on from the stored trials.");
    }
  }
}
