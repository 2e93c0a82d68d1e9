package org.quadbench.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.quadbench.spi.BadInput;

/**
 * The suite file that a results folder came from, so that {@code x/suite.yaml} and {@code
 * y/suite.yaml} do not take turns in {@code results/suite}. The path is relative to the folder, so
 * a project can move, and is kept outside the store, so results can be passed on without it.
 */
public final class Origin {
  private static final String FILE = ".suite-file";

  private Origin() {}

  /**
   * Refuses a folder that belongs to another suite file, for a run that did not name it.
   *
   * @param suite a suite file, or the name of a shipped suite
   */
  public static void require(Path folder, Path suite) throws IOException {
    Optional<Path> other = other(folder, suite);
    if (other.isPresent()) {
      throw BadInput.of(
          "%s has the results of another suite of this name, %s. Nothing was changed. Choose a folder"
              + " with --out; --out %s replaces that suite's figures and keeps its trials.",
          folder, other.get(), folder);
    }
  }

  /** Records the suite that has just run there, and says so if it took over from another. */
  public static Optional<String> record(Path folder, Path suite) throws IOException {
    Optional<Path> other = other(folder, suite);
    if (Files.isRegularFile(suite)) {
      Path here = folder.toRealPath();
      Path file = suite.toRealPath();
      Path path = file.startsWith(here.getRoot()) ? here.relativize(file) : file;
      Files.writeString(folder.resolve(FILE), path.toString());
    } else {
      Files.deleteIfExists(folder.resolve(FILE));
    }
    return other.map(
        file ->
            "Replaced the tables and figures of "
                + file
                + ". Its trials are still stored, so running it here again computes nothing.");
  }

  /** The folder's suite file, if it still exists and is not this one. */
  private static Optional<Path> other(Path folder, Path suite) throws IOException {
    if (!Files.isRegularFile(folder.resolve(FILE))) {
      return Optional.empty();
    }
    Path file = folder.toRealPath().resolve(Files.readString(folder.resolve(FILE))).normalize();
    boolean same = Files.exists(file) && Files.exists(suite) && Files.isSameFile(file, suite);
    return Optional.of(file).filter(Files::isRegularFile).filter(unused -> !same);
  }
}
