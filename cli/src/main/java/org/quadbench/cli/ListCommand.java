package org.quadbench.cli;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.spi.BadInput;
import org.quadbench.suite.Listing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "list",
    description = "List the plugins and shipped suites, or explain one.",
    footer = {
      "",
      "Examples:",
      "  quadbench list kbiq",
      "  quadbench list ez-figure1 > my-suite.yaml"
    })
final class ListCommand extends PluginCommand {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      completionCandidates = Candidates.class,
      description = "A plugin or a shipped suite.")
  @Nullable String name;

  @Option(names = "--markdown", description = "Print the reference page of all plugins.")
  boolean markdown;

  @Override
  public Integer call() {
    if (markdown && name != null) {
      throw new BadInput("--markdown prints all plugins, and takes no NAME");
    }
    Listing listing = new Listing(Catalogue.load(plugins));
    if (name != null) {
      out().print(listing.explain(name));
    } else {
      out().print(markdown ? listing.reference() : listing.overview());
    }
    return 0;
  }

  static final class Candidates implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return new Listing(Catalogue.load(List.of())).names().iterator();
    }
  }
}
