package org.quadbench.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.quadbench.Quadbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Print every trial of the suite last run in a folder, as CSV.",
    sortOptions = false,
    footer = {
      "",
      "Examples:",
      "  quadbench export results/ez-figure1 > trials.csv",
      "  quadbench export results/ez-figure1 --filter method=OKQ --filter n=20 --nodes"
    })
final class ExportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "A results folder.")
  Path folder = Path.of("");

  @Option(
      names = "--filter",
      paramLabel = "FACET=VALUE",
      description =
          "Only the rows with this value in a column, such as target=e1 or n=20. It may be repeated.")
  List<String> filters = new ArrayList<>();

  @Option(
      names = "--nodes",
      description = "Print the trials' nodes and weights, which the sampler 'file' reads back.")
  boolean nodes;

  /** Only the nodes need plugins, but scripts may give every command the same options. */
  @Mixin PluginOption plugins = new PluginOption();

  @Mixin Common common = new Common();

  @Override
  public Integer call() throws IOException {
    PrintWriter out = common.out();
    try {
      if (nodes) {
        plugins
            .load()
            .exportNodes(folder, filters, stoppingAtErrors(out))
            .forEach(common.err()::println);
        return 0;
      }
      long lacking = Quadbench.export(folder, filters, stoppingAtErrors(out));
      if (lacking > 0) {
        common.err().println("These results are partial: " + lacking + " values are not stored.");
      }
    } catch (UncheckedIOException e) {
      // Main reports a broken standard output.
      if (!out.checkError()) {
        throw e;
      }
    }
    return 0;
  }

  /** A PrintWriter hides errors, and would write a billion rows to a pipe that is closed. */
  private static Writer stoppingAtErrors(PrintWriter printer) {
    return new FilterWriter(printer) {
      @Override
      public Writer append(CharSequence text) throws IOException {
        if (printer.append(text).checkError()) {
          throw new IOException("standard output is closed or full");
        }
        return this;
      }
    };
  }
}
