package org.quadbench.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quadbench.spi.BadInput;

/**
 * The files written from a folder's trials, with the sole right to change them while it is open.
 * The store's ledger lists them with their hashes, so that they are told from the user's own files
 * and from the user's edits. No edit is lost, and no figure goes without a word.
 */
final class Outputs implements AutoCloseable {
  private static final String LEDGER = "outputs";
  private static final String FIGURES = "figures/";
  private static final String JARS = "plugins/";

  private final Path root;
  private final Documents documents;
  private final FolderLock lock;

  /**
   * A line of the ledger.
   *
   * @param figuresOf the file of {@code report --suite} that asked for this figure
   * @param withdrawn whether a new suite has removed it, and the user has yet to be told
   */
  record Written(String path, String sha256, @Nullable String figuresOf, boolean withdrawn) {
    Optional<String> borrowedFrom() {
      return Optional.ofNullable(figuresOf);
    }
  }

  Outputs(Folder folder) throws IOException {
    root = folder.path().toAbsolutePath().normalize();
    documents = folder.documents();
    lock = FolderLock.take(root, FolderLock.REPORT, true).orElseThrow();
  }

  /** Whether this is what was last written at the path. */
  boolean has(String path, byte[] content) {
    return wrote(ledger(), path, Documents.hash(content));
  }

  /** Whether a figure that was written here is still there. */
  boolean hasFigure() {
    return ledger().stream()
        .anyMatch(old -> old.path().startsWith(FIGURES) && Files.exists(root.resolve(old.path())));
  }

  /**
   * Removes the last suite's outputs, so that none passes for the next one's. What the user has
   * edited stays, and so do the figures of other files, whose numbers may yet prove the same.
   */
  void withdraw() throws IOException {
    List<Written> now = new ArrayList<>();
    for (Written old : ledger()) {
      boolean goes = old.borrowedFrom().isEmpty() && holds(old);
      now.add(goes ? new Written(old.path(), old.sha256(), null, true) : old);
    }
    documents.write(LEDGER, now);
    for (Written old : now) {
      if (old.withdrawn() && holds(old)) {
        Files.delete(resolve(root, old.path()));
      }
    }
  }

  /**
   * Writes the files, each whole or not at all, and removes the earlier ones that do not stay.
   *
   * @param figuresOf the file that the figures come from, unless they are the suite's own
   * @return what the user has to be told
   */
  List<String> replace(
      SortedMap<String, byte[]> files, Optional<String> figuresOf, Predicate<Written> stays)
      throws IOException {
    List<Written> before = ledger();
    OutputNotes notes = new OutputNotes();
    List<Written> now = new ArrayList<>();
    SortedMap<String, byte[]> changed = new TreeMap<>();
    List<String> edits = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      String path = file.getKey();
      String source = path.startsWith(FIGURES) ? figuresOf.orElse(null) : null;
      Written written = new Written(path, Documents.hash(file.getValue()), source, false);
      List<Written> earlier = before.stream().filter(old -> old.path().equals(path)).toList();
      Optional<String> found = hashAt(path);
      if (found.equals(Optional.of(written.sha256()))) {
        if (earlier.isEmpty()) {
          continue; // The user's own file, though it has the same bytes.
        }
      } else if (found.isEmpty() || wrote(earlier, path, found.get())) {
        changed.put(path, file.getValue());
        earlier.stream()
            .filter(old -> found.isPresent() && !Objects.equals(old.figuresOf(), source))
            .forEach(notes::replaced);
      } else if (earlier.isEmpty()) {
        throw BadInput.of(
            "%s is not a file that quadbench wrote, so it was not replaced. No trial is lost: move"
                + " the file away and give the command again.",
            resolve(root, path));
      } else if (wrote(earlier, path, written.sha256())) {
        notes.edit("Kept your edit of " + path + ". Delete the file to have it written again.");
      } else {
        edits.add(path);
        changed.put(path, file.getValue());
      }
      now.add(written);
    }
    // Edits move before the ledger changes, since afterwards they would pass for current.
    for (String path : edits) {
      String aside = moveAside(path);
      notes.edit("Your edit of " + path + " is now " + aside + ", since the file has new content.");
    }
    // Both lists count until the files are in place, so that a kill leaves none unlisted.
    documents.write(LEDGER, Stream.concat(before.stream(), now.stream()).distinct().toList());
    for (Map.Entry<String, byte[]> file : changed.entrySet()) {
      write(resolve(root, file.getKey()), file.getValue());
    }
    for (Written old : before) {
      if (!files.containsKey(old.path()) && retain(old, before, stays, notes)) {
        now.add(old);
      }
    }
    documents.write(LEDGER, now);
    return notes.lines();
  }

  /** Deals with an earlier output that has no successor, and returns whether it is still there. */
  private boolean retain(
      Written old, List<Written> ledger, Predicate<Written> stays, OutputNotes notes)
      throws IOException {
    Optional<String> found = hashAt(old.path());
    if (stays.test(old)) {
      return true;
    }
    if (found.isPresent() && !wrote(ledger, old.path(), found.get())) {
      notes.edit("Kept your edit of " + old.path() + ", which is not among the present outputs.");
      return true;
    }
    Files.deleteIfExists(resolve(root, old.path()));
    if ((found.isPresent() || old.withdrawn()) && !old.path().startsWith(JARS)) {
      notes.removed(old);
    }
    return false;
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

  private static boolean wrote(List<Written> ledger, String path, String sha256) {
    return ledger.stream().anyMatch(old -> old.path().equals(path) && old.sha256().equals(sha256));
  }

  private boolean holds(Written written) throws IOException {
    return hashAt(written.path()).equals(Optional.of(written.sha256()));
  }

  /** Empty where there is nothing. A folder has a hash that no content has. */
  private Optional<String> hashAt(String path) throws IOException {
    Path file = resolve(root, path);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    return Optional.of(Files.isRegularFile(file) ? Documents.hash(Files.readAllBytes(file)) : "");
  }

  /** Renames a.tex to a.edited.tex, or to a.edited-2.tex and so on, and returns the new path. */
  private String moveAside(String path) throws IOException {
    for (int i = 1; ; i++) {
      String mark = i == 1 ? ".edited" : ".edited-" + i;
      String aside = path.replaceFirst("(\\.[^./]*)?$", mark + "$1");
      if (!Files.exists(resolve(root, aside))) {
        Files.move(resolve(root, path), resolve(root, aside));
        return aside;
      }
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
          "cannot write " + file + " (" + Reasons.of(e) + "). The trials are stored.", e);
    }
  }
}
