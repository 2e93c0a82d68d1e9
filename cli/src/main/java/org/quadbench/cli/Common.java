package org.quadbench.cli;

import java.io.PrintWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options and streams that every command has. Its own options come first in its help. */
abstract class Common {
  @Spec @Nullable CommandSpec spec;

  @Option(names = "--verbose", order = 2, description = "Show the stack trace of an error.")
  boolean verbose;

  @Option(
      names = {"-h", "--help"},
      order = 3,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** For data. */
  PrintWriter out() {
    return Objects.requireNonNull(spec).commandLine().getOut();
  }

  /** For progress and messages. */
  PrintWriter err() {
    return Objects.requireNonNull(spec).commandLine().getErr();
  }

  /** Prints data, and then messages about them. */
  void show(String data, String messages) {
    out().print(data);
    out().flush();
    err().print(messages);
  }
}
