package org.quadbench.acceptance.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.acceptance.Cli;

/** What is written and refused. The script .ci/checks/plugins builds and runs the modules. */
class NewPluginTest {
  @TempDir Path folder;

  @Test
  void theNextCommandsQuoteTheirPaths() throws IOException {
    Path module = folder.resolve("it's $HOME");
    Cli cli = Cli.run("new-plugin", "Sampler", "my-2nd-rule", "--dir", module);
    assertEquals(0, cli.status(), cli.err());
    String quoted = "'" + folder + "/it'\\''s $HOME/";
    assertEquals(
        "mvn -q -f " + quoted + "pom.xml' package", cli.out().lines().findFirst().orElseThrow());
    assertTrue(cli.out().endsWith(" --plugins " + quoted + "target/my-2nd-rule.jar'\n"), cli.out());
    assertTrue(
        Files.readString(module.resolve("src/main/java/plugins/My2ndRulePlugin.java"))
            .contains("\"my-2nd-rule\""));
  }

  @ParameterizedTest
  @CsvSource({
    "format, mine, the kind must be",
    "sampler, ../up, cannot name",
    "sampler, Mine, cannot name",
    "sampler, a--b, cannot name",
    "metric, dpp, taken by the sampler"
  })
  void aBadKindOrNameWritesNothing(String kind, String name, String expected) {
    Cli cli = Cli.run("new-plugin", kind, name, "--dir", folder.resolve("module"));
    assertEquals(2, cli.status());
    assertTrue(cli.err().contains(expected), cli.err());
    assertFalse(Files.exists(folder.resolve("module")));
  }

  @Test
  void filesThatAreThereStay() throws IOException {
    Path pom = Files.writeString(folder.resolve("pom.xml"), "mine");
    for (Path taken : List.of(folder, pom, pom.resolve("below"))) {
      assertEquals(2, Cli.run("new-plugin", "kernel", "mine", "--dir", taken).status());
    }
    assertEquals("mine", Files.readString(pom));
    assertFalse(Files.exists(folder.resolve("src")));
  }
}
