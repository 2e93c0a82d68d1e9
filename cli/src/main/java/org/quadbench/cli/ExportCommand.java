package org.quadbench.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.quadbench.Quadbench;
import picocli.CommandLine.Command;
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
final class ExportCommand extends PluginCommand {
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

  @Override
  public Integer call() throws IOException {
    Writer out = stoppingAtErrors(out());
    if (nodes) {
      quadbench().exportNodes(folder, filters, out).forEach(err()::println);
      return 0;
    }
    long lacking = Quadbench.export(folder, filters, out);
    if (lacking > 0) {
      err().println("These results are partial: " + lacking + " trials are not stored.");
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
