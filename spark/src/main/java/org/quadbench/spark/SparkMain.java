package org.quadbench.spark;

import org.quadbench.cli.Main;
import org.quadbench.cli.RunCommand;
import org.quadbench.engine.ExecutorFactory;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code spark-submit quadbench-spark.jar run SUITE}: the usual command, on Spark's executors. */
public final class SparkMain {
  private SparkMain() {}

  /** Takes the arguments of {@code quadbench run}, and exits with its status. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    CommandSpec root =
        CommandSpec.create().name("quadbench-spark.jar").mixinStandardHelpOptions(true);
    RunCommand run =
        new RunCommand(
            binder -> binder.bind(ExecutorFactory.class).to(SparkExecutor.Factory.class));
    // Spark stops its context when Java exits.
    System.exit(Main.execute(new CommandLine(root).addSubcommand(run), args));
  }
}
