package org.quadbench.results;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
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

  private Folder(Path path, Optional<FolderLock> lock) {
    this.path = path;
    this.lock = lock;
    database = new Database(path.resolve(STORE));
    try {
      Schema.check(database, path.resolve(STORE));
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Opens a folder that has results. */
  public static Folder open(Path path) {
    if (!Files.isRegularFile(path.resolve(STORE))) {
      throw new BadInput(
          Files.exists(path)
              ? path + " is not a results folder: it has no " + STORE
              : "there is no results folder " + path);
    }
    return new Folder(path, Optional.empty());
  }

  /** Opens a results folder for adding trials, or makes one where there are no other files. */
  public static Folder claim(Path path) throws IOException {
    refuseOthersFiles(path);
    FolderLock lock;
    try {
      Files.createDirectories(path);
      lock =
          FolderLock.take(path, ".run.lock", false)
              .orElseThrow(
                  () ->
                      new BadInput(
                          "another run is using "
                              + path
                              + ". Nothing was changed. Wait for it, or choose another --out;"
                              + " shards that run at the same time need a folder each."));
    } catch (AccessDeniedException e) {
      throw new BadInput("no permission to write " + e.getFile() + ". Choose another --out.");
    }
    try {
      if (!Files.exists(path.resolve(STORE))) {
        Schema.create(path.resolve(STORE));
      }
      return new Folder(path, Optional.of(lock));
    } catch (IOException | RuntimeException e) {
      lock.close();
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
    if (!Files.exists(path)) {
      return;
    }
    try (Stream<Path> entries = Files.list(path)) {
      List<String> names =
          entries
              .map(entry -> entry.getFileName().toString())
              .filter(name -> !name.startsWith("."))
              .sorted()
              .toList();
      if (!names.isEmpty() && !names.contains(STORE)) {
        throw new BadInput(
            path.toAbsolutePath().normalize()
                + " is not a results folder and is not empty (it holds "
                + names.get(0)
                + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : "")
                + "). Nothing was changed. Choose a new or empty folder with --out.");
      }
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

  /** Makes this the current suite, and removes the files that were written for another. */
  public void begin(StoredSuite suite) throws IOException {
    try (Outputs outputs = new Outputs(this)) {
      if (!documents().read(SUITE, StoredSuite.class).equals(Optional.of(suite))) {
        outputs.replace(jars(suite), false);
        documents().write(SUITE, suite);
      }
    }
  }

  /** The copies of a suite's outside jars, by their paths in the folder. */
  SortedMap<String, byte[]> jars(StoredSuite suite) {
    SortedMap<String, byte[]> jars = new TreeMap<>();
    suite.jars().forEach(jar -> jars.put(jar.path(), documents().file(jar.sha256())));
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
