package org.quadbench.cli;

import picocli.CommandLine.Option;

/** The option of commands that compute trials. */
final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "T",
      description = "Trials to compute at a time (one for each core).")
  int count = Runtime.getRuntime().availableProcessors();
}
