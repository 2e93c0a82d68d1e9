package org.quadbench.acceptance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Status;
import org.quadbench.trial.Outcome;

/** A line of {@code golden/paths.txt}: one trial at a size that takes a path of its own. */
record LargeTrial(
    String kernel, String sampler, int n, String estimator, String target, String metric) {
  static List<LargeTrial> all() {
    try {
      return Files.readAllLines(Path.of("src/test/resources/golden/paths.txt")).stream()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split(" *\\| *", -1))
          .map(c -> new LargeTrial(c[0], c[1], Integer.parseInt(c[2]), c[3], c[4], c[5]))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The trial with the revisions of its plugins. */
  String key() {
    return String.join(
        "\n",
        toString(),
        Named.CATALOGUE.choice(Kind.KERNEL, kernel).key(),
        Named.CATALOGUE.choice(Kind.SAMPLER, sampler).key(),
        Named.CATALOGUE.choice(Kind.ESTIMATOR, estimator).key(),
        Named.CATALOGUE.choice(Kind.METRIC, metric).key());
  }

  /** Its value, which must be established, since a failure would guard no bits. */
  Outcome outcome() {
    Outcome outcome = Scored.draw(kernel, sampler, n).outcome(estimator, target, metric);
    if (outcome.status() != Status.OK) {
      throw new AssertionError(this + " gave " + outcome);
    }
    return outcome;
  }
}
