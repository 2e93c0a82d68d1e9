package org.quadbench.acceptance.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.acceptance.Cli;

/** A wide kernel on one column has only a few eigenfunctions that doubles can resolve. */
class FewEigenfunctionsTest {
  @TempDir Path root;

  @Test
  void sizesThatNeedMoreAreSkippedAndNoTrialFails() throws IOException {
    Files.writeString(
        root.resolve("rows.csv"),
        IntStream.range(10, 40).mapToObj(i -> "0." + i).collect(Collectors.joining("\n")));
    Path suite =
        Files.writeString(
            root.resolve("suite.yaml"),
            """
            measures: {data: {path: rows.csv}}
            kernels: gaussian
            sizes: [1, 12, 30]
            repetitions: 2
            methods:
              - {sampler: [dpp, leverage], estimator: uniform}
              - {sampler: rpcholesky, estimator: [ez, kbiq, bh]}
            """);
    Cli run = Cli.run("run", suite, "--out", root.resolve("out"), "--no-figures");
    assertEquals(0, run.status(), run.err());
    assertTrue(run.err().contains("dpp needs more eigenfunctions than there are"), run.err());
    assertEquals(1 + 5 * 2, Cli.run("export", root.resolve("out")).out().lines().count());
  }
}
