package org.quadbench.results;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.quadbench.spi.BadInput;

/** An open results folder. Any number may read one; a single run or merge may add trials. */
public final class Folder implements AutoCloseable {
  /** The store's name. */
  public static final String STORE = "trials.sqlite";

  private static final String SUITE = "suite";
  private static final String MACHINES = "machines";

  private final Path path;
  private final Database database;
  private final Optional<FolderLock> lock;
  private final Consumer<String> notes;

  private Folder(Path path, Optional<FolderLock> lock, Consumer<String> notes) throws IOException {
    this.path = path;
    this.lock = lock;
    this.notes = notes;
    database = new Database(path.resolve(STORE), lock.isPresent() || FolderLock.exist(path), notes);
    try {
      Schema.check(database, path.resolve(STORE));
      if (lock.isPresent()) {
        Inspection.ofPages(database);
      }
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Opens a folder that has results. A long wait for its store is told on standard error. */
  public static Folder open(Path path) throws IOException {
    if (!Files.isRegularFile(path.resolve(STORE))) {
      throw new BadInput(
          Files.exists(path)
              ? path + " is not a results folder: it has no " + STORE
              : "there is no results folder " + path);
    }
    return new Folder(path, Optional.empty(), System.err::println);
  }

  /**
   * Opens a results folder for adding trials, or makes one where there are no other files.
   *
   * @param notes hears of a long wait for the store, and of files that are moved or removed
   */
  public static Folder claim(Path path, Consumer<String> notes) throws IOException {
    refuseOthersFiles(path);
    try {
      Files.createDirectories(path);
    } catch (FileSystemException e) {
      throw FolderLock.readOnly(path, e);
    }
    Optional<FolderLock> lock = FolderLock.take(path, FolderLock.RUN, false);
    if (lock.isEmpty()) {
      throw BadInput.of(
          "another run is using %s. Nothing was changed. Wait for it, or choose another --out;"
              + " shards that run at the same time need a folder each.",
          path);
    }
    try {
      if (!Files.exists(path.resolve(STORE))) {
        Schema.create(path.resolve(STORE));
      }
      return new Folder(path, lock, notes);
    } catch (IOException | RuntimeException e) {
      lock.get().close();
      throw e;
    }
  }

  /** Hidden files, such as .gitkeep, do not count. */
  private static void refuseOthersFiles(Path path) throws IOException {
    for (Path part = path; part != null; part = part.getParent()) {
      if (Files.exists(part) && !Files.isDirectory(part)) {
        throw new BadInput(part + " is a file, not a folder. Choose another --out.");
      }
    }
    List<Path> entries = Files.exists(path) ? MoreFiles.listFiles(path) : List.of();
    List<String> names =
        entries.stream()
            .map(entry -> entry.getFileName().toString())
            .filter(name -> !name.startsWith("."))
            .sorted()
            .toList();
    if (!names.isEmpty() && !names.contains(STORE)) {
      throw BadInput.of(
          "%s is not a results folder and is not empty (it holds %s). Nothing was changed. Choose a"
              + " new or empty folder with --out.",
          path.toAbsolutePath().normalize(),
          names.get(0) + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : ""));
    }
  }

  /** The folder, as it was named. */
  public Path path() {
    return path;
  }

  /** The trials. */
  public Store store() {
    return new Store(database);
  }

  /** All else in the store. */
  public Documents documents() {
    return new Documents(database);
  }

  /** The suite last run here. */
  public StoredSuite suite() {
    return documents()
        .read(SUITE, StoredSuite.class)
        .orElseThrow(
            () -> new BadInput(path + " has no results yet: its run stopped before it began"));
  }

  /**
   * Makes this the current suite, and removes the files that were written for another. A shard
   * draws nothing, so it may not take the place of a whole run's figures.
   */
  public void begin(StoredSuite suite) throws IOException {
    try (Outputs outputs = new Outputs(this)) {
      Optional<StoredSuite> last = documents().read(SUITE, StoredSuite.class);
      boolean wasWhole = last.filter(old -> old.shard().equals(Shard.WHOLE)).isPresent();
      if (wasWhole && !suite.shard().equals(Shard.WHOLE) && outputs.hasFigure()) {
        throw BadInput.of(
            "%s has the figures of a whole run, which a shard would remove. They are untouched. Give"
                + " each shard a folder of its own, as with --out shards/%d",
            path, suite.shard().index());
      }
      Schema.upgrade(database);
      if (!last.equals(Optional.of(suite))) {
        outputs.withdraw();
        outputs.replace(jars(suite), Optional.empty(), old -> true).forEach(notes);
        documents().write(SUITE, suite);
      }
    }
  }

  /** The copies of a suite's outside jars, by their paths in the folder. */
  SortedMap<String, byte[]> jars(StoredSuite suite) throws IOException {
    SortedMap<String, byte[]> jars = new TreeMap<>();
    for (StoredSuite.Attachment jar : suite.jars()) {
      jars.put(jar.path(), documents().file(jar.sha256()).read());
    }
    return jars;
  }

  /** Records machines that compute trials for this folder. */
  public void addMachines(List<Machine> more) {
    documents()
        .write(MACHINES, Stream.concat(machines().stream(), more.stream()).distinct().toList());
  }

  List<Machine> machines() {
    return documents().read(MACHINES, Machine[].class).map(List::of).orElse(List.of());
  }

  @Override
  public void close() throws IOException {
    try {
      database.close();
    } finally {
      if (lock.isPresent()) {
        lock.get().close();
      }
    }
  }
}
