package org.quadbench.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.quadbench.spi.BadInput;

/**
 * The files written from a folder's trials, with the sole right to change them while it is open.
 * The store lists them, so that they are told from the user's own.
 */
final class Outputs implements AutoCloseable {
  private static final String LEDGER = "outputs";

  private final Path root;
  private final Documents documents;
  private final FolderLock lock;

  private record Written(String path, String sha256) {}

  Outputs(Folder folder) throws IOException {
    root = folder.path().toAbsolutePath().normalize();
    documents = folder.documents();
    lock = FolderLock.take(root, ".report.lock", true).orElseThrow();
  }

  /** Whether this is what was last written at the path. */
  boolean has(String path, byte[] content) {
    return ledger().contains(new Written(path, Documents.hash(content)));
  }

  /**
   * Writes the files, each whole or not at all. Unless they are to be kept, those written earlier
   * are then deleted, but for any that the user has changed since.
   */
  void replace(SortedMap<String, byte[]> files, boolean keepOthers) throws IOException {
    List<Written> before = ledger();
    Set<String> ours = new TreeSet<>(before.stream().map(Written::path).toList());
    List<Written> now = new ArrayList<>();
    SortedMap<String, byte[]> changed = new TreeMap<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Written written = new Written(file.getKey(), Documents.hash(file.getValue()));
      if (!holds(written)) {
        refuseOthersFile(file.getKey(), ours);
        changed.put(file.getKey(), file.getValue());
      }
      if (changed.containsKey(file.getKey()) || ours.contains(file.getKey())) {
        now.add(written);
      }
    }
    // Both lists count until the files are in place, so that a kill leaves none unlisted.
    documents.write(LEDGER, Stream.concat(before.stream(), now.stream()).distinct().toList());
    for (Map.Entry<String, byte[]> file : changed.entrySet()) {
      write(resolve(root, file.getKey()), file.getValue());
    }
    for (Written old : before) {
      if (files.containsKey(old.path())) {
        continue;
      }
      if (keepOthers) {
        now.add(old);
      } else if (holds(old)) {
        Files.delete(resolve(root, old.path()));
      }
    }
    documents.write(LEDGER, now);
  }

  /** The place of a relative path, which must lie in the folder and not be one of the store's. */
  static Path resolve(Path folder, String path) throws IOException {
    Path root = folder.toAbsolutePath().normalize();
    Path file = root.resolve(path).normalize();
    String relative = file.startsWith(root) ? root.relativize(file).toString() : "";
    if (relative.isEmpty() || relative.startsWith(".") || relative.startsWith(Folder.STORE)) {
      throw new IOException("'" + path + "' is not a place for an output in " + folder);
    }
    return file;
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private List<Written> ledger() {
    return documents.read(LEDGER, Written[].class).map(List::of).orElse(List.of());
  }

  private boolean holds(Written written) throws IOException {
    Path file = resolve(root, written.path());
    return Files.isRegularFile(file)
        && Documents.hash(Files.readAllBytes(file)).equals(written.sha256());
  }

  private void refuseOthersFile(String path, Set<String> ours) throws IOException {
    Path file = resolve(root, path);
    if (Files.exists(file) && !ours.contains(path)) {
      throw new BadInput(
          file
              + " is not a file that quadbench wrote, so it was not replaced. No trial is lost:"
              + " move the file away and give the command again.");
    }
  }

  private void write(Path file, byte[] content) throws IOException {
    Path fresh = file.resolveSibling(".output.new");
    try {
      Files.createDirectories(file.getParent());
      Files.write(fresh, content);
      Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Files.deleteIfExists(fresh);
      throw new IOException(
          "cannot write " + file + " (" + e.getMessage() + "). The trials are stored.", e);
    }
  }
}
