package org.quadbench.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.Quadbench;
import org.quadbench.results.Results;

/** The pages on plugins, suites and the library say what the product does. */
class DocsTest {
  private static String read(String path) throws IOException {
    return Files.readString(Path.of("..", path)).replace("\r\n", "\n");
  }

  private static List<String> blocks(String page, String language) throws IOException {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(read(page))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  @Test
  void thePluginReferenceIsCurrent() throws IOException {
    assertTrue(
        Cli.run("list", "--markdown").out().equals(read("docs/plugins.md")),
        "docs/plugins.md is stale. Run: ./quadbench list --markdown > docs/plugins.md");
  }

  @Test
  void theExampleSuiteIsValid(@TempDir Path folder) throws IOException {
    Cli check =
        Cli.run(
            "check",
            Files.writeString(
                folder.resolve("s.yaml"), blocks("docs/suite-file.md", "yaml").get(0)));
    assertEquals(0, check.status(), check.err());
  }

  @Test
  void theLibraryPageShowsTheCodeThatIsTested() throws IOException {
    String source = read("cli/src/test/java/org/quadbench/acceptance/LibraryExample.java");
    List<String> blocks = blocks("docs/library.md", "java");
    assertEquals(3, blocks.size());
    blocks.forEach(
        block -> assertTrue(source.contains(block.indent(2).replace("  \n", "\n")), block));
  }

  /** ∫ exp(cos 2πx) dx = I_0(1), and the midpoint rule has wce2 = 2ζ(4)/N⁴. */
  @Test
  void theLibraryExampleIsRight(@TempDir Path folder) throws IOException {
    assertEquals(1.2660658777520084, LibraryExample.integral(), 1e-6);
    assertEquals(-4, LibraryExample.rate(folder), 1e-5);
    Results results = Quadbench.load(List.of()).report(folder, Optional.empty());
    assertEquals(
        Color.RED,
        LibraryExample.restyled(results).getXYPlot().getLegendItems().get(0).getLinePaint());
  }
}
