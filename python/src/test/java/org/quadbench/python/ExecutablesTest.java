package org.quadbench.python;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.Sampler;

/** The protocol, with shell scripts for programs, so that it needs no Python. */
@DisabledOnOs(OS.WINDOWS)
class ExecutablesTest {
  private static final String GREETING =
      "echo '{\"protocol\": 1, \"plugins\": [{\"kind\": \"sampler\", \"name\": \"s\"}]}'\n";

  @TempDir Path folder;

  private Path program(String body) throws IOException {
    Path file = Files.writeString(folder.resolve("program"), "#!/bin/sh\n" + body + "\n");
    assertTrue(file.toFile().setExecutable(true));
    return file;
  }

  private Sampler sampler(String afterGreeting) throws IOException {
    Object made =
        new ProgramLoader()
            .load(program(GREETING + afterGreeting))
            .definitions()
            .get(0)
            .maker()
            .apply(Arguments.NONE);
    return (Sampler) ((Factory<?>) made).on(Kernel.on(Measure.uniform(1)));
  }

  private static String failure(Sampler sampler, int n) {
    return assertThrows(NoRule.class, () -> sampler.draw(n, Rng.keyed(""))).getMessage();
  }

  /** 0.5 is 0x3FE0000000000000, with its low byte first. */
  @Test
  void aReplyIsALineAndLittleEndianDoubles() throws IOException {
    Sampler sampler =
        sampler(
            "while read -r call; do printf '{\"arrays\": [[1]]}\\n\\0\\0\\0\\0\\0\\0\\340\\077'; done");
    assertEquals(0.5, sampler.draw(1, Rng.keyed("")).point(0)[0]);
    assertTrue(failure(sampler, 2).contains("shape (1,), not (2,)"));
    assertEquals(0.5, sampler.draw(1, Rng.keyed("")).point(0)[0]);
  }

  @Test
  void aCallThatOnlyEverCrashesIsGivenUpAtThatSizeAlone() throws IOException {
    Path calls = folder.resolve("calls");
    Sampler sampler = sampler("read -r call && echo >>'" + calls + "'; exit 7");
    for (int i = 0; i < 15; i++) {
      assertTrue(failure(sampler, 1).contains("ended with status 7"));
    }
    failure(sampler, 2);
    assertEquals(10 + 1, Files.readAllLines(calls).size());
  }

  @Test
  void noProcessStartsFromAFileThatHasChanged() throws IOException {
    Sampler sampler = sampler("read -r call");
    failure(sampler, 1);
    program(GREETING + "exit 1");
    assertTrue(failure(sampler, 1).contains("changed during the run"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hello|wrote 'hello' in place of a message",
        "|in place of a message",
        "{\"arrays\": [[-1]]}|in place of a message",
        "{\"error\": \"no licence\"}|no licence",
        "{\"protocol\": 2, \"plugins\": [{}]}|\"protocol\": 1",
        "{\"protocol\": 1, \"plugins\": 3}|does not list plugins",
        "{\"protocol\": 1, \"plugins\": [{\"kind\": \"kernel\", \"name\": \"k\"}]}|of the kind sampler",
        "{\"protocol\": 1, \"plugins\": [{\"kind\": \"sampler\", \"name\": \"a b\"}]}|needs a name",
        "{\"protocol\": 1, \"files\": [\"gone\"], \"plugins\": [{}]}|not a file within its folder",
        "{\"protocol\": 1, \"plugins\": [{\"kind\": \"sampler\", \"name\": \"s\", \"parameters\":"
            + " [{\"name\": \"p\", \"type\": \"integer\", \"default\": 0.5}]}]}|default is not an integer"
      })
  void aWrongGreetingIsBadInput(String greeting, String words) throws IOException {
    Path file = program("echo '" + (greeting == null ? "" : greeting) + "'; read -r call");
    String message =
        assertThrows(BadInput.class, () -> new ProgramLoader().load(file)).getMessage();
    assertTrue(message.startsWith(file + ": ") && message.contains(words), message);
  }
}
