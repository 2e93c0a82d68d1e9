package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.CRC32C;
import org.quadbench.spi.BadInput;

/** The store's tables, its format version, and the check for damage. See docs/results.md. */
final class Schema {
  /** Rises when older versions could misread a store. */
  static final int FORMAT = 2;

  /** "QdBn" in the file's header. */
  private static final int APPLICATION = 0x5164426e;

  private static final List<String> STATEMENTS =
      List.of(
          "PRAGMA application_id = " + APPLICATION,
          "PRAGMA user_version = " + FORMAT,
          "CREATE TABLE series (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE)",
          """
          CREATE TABLE blocks (
            series INTEGER NOT NULL REFERENCES series, n INTEGER NOT NULL, first INTEGER NOT NULL,
            count INTEGER NOT NULL, failed INTEGER NOT NULL, checksum INTEGER NOT NULL,
            data BLOB NOT NULL, PRIMARY KEY (series, n, first))""",
          "CREATE TABLE documents (name TEXT PRIMARY KEY, checksum INTEGER NOT NULL, data BLOB NOT NULL)");

  private Schema() {}

  /** Makes the store under another name first, so that a store that exists is always whole. */
  static void create(Path file) throws IOException {
    Path fresh = file.resolveSibling("." + file.getFileName() + ".new");
    Files.deleteIfExists(fresh.resolveSibling(fresh.getFileName() + "-journal"));
    Files.write(fresh, new byte[0]);
    try (Database database = new Database(fresh, true, note -> {})) {
      database.atomically(() -> STATEMENTS.forEach(database::execute));
    }
    Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /**
   * Reads the whole store, and throws {@link BadInput} unless it is sound and of a known format.
   */
  static void check(Database database, Path file) {
    if (Integer.parseInt(database.pragma("application_id")) != APPLICATION) {
      throw database.damaged("it is empty, or another program's database");
    }
    int format = format(database);
    if (format > FORMAT) {
      throw BadInput.of(
          "%s is from a newer version of quadbench (store format %d; this version reads up to %d)."
              + " Nothing was changed. Upgrade, or use another folder.",
          file, format, FORMAT);
    }
    Inspection.ofRows(database);
  }

  /**
   * Marks a store that is about to get trials as being of the present format. Its rows need no
   * change, since format 2 only adds to what a block and the suite may hold.
   */
  static void upgrade(Database database) {
    if (format(database) < FORMAT) {
      database.execute("PRAGMA user_version = " + FORMAT);
    }
  }

  private static int format(Database database) {
    return Integer.parseInt(database.pragma("user_version"));
  }

  /** The CRC-32C of a row's other columns, joined by spaces, and then its data. */
  static long checksum(String columns, byte[] data) {
    CRC32C crc = new CRC32C();
    crc.update(columns.getBytes(UTF_8));
    crc.update(data);
    return crc.getValue();
  }
}
