package org.quadbench.results;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Loads SQLite's native code. The driver would unpack it too, but it logs a page of traces where
 * that fails, and deletes its copy only when Java ends in good order. Here the copy goes as soon as
 * it is loaded.
 */
final class SqliteLibrary {
  private static final String FOLDER = "org.sqlite.lib.path";
  private static final String NAME = "org.sqlite.lib.name";

  /** The driver deletes every copy that has no file with this ending beside it. */
  private static final String IN_USE = ".lck";

  private static boolean loaded;

  private SqliteLibrary() {}

  static synchronized void load() {
    if (loaded || System.getProperty(FOLDER) != null) {
      return;
    }
    Path temp =
        Path.of(System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir")));
    String name = LibraryLoaderUtil.getNativeLibName();
    try (InputStream code =
        SQLiteJDBCLoader.class.getResourceAsStream(
            LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
      // On a platform that its jar lacks, the driver looks for the system's library.
      if (code != null) {
        load(code, temp.toAbsolutePath(), name);
      }
      loaded = true;
    } catch (IOException e) {
      String message =
          "cannot use the temp folder "
              + temp
              + " for SQLite's library ("
              + Reasons.of(e)
              + "). Name another with JAVA_OPTS=-Djava.io.tmpdir=FOLDER";
      throw new UncheckedIOException(message, e);
    }
  }

  /** Windows cannot delete a loaded library; under the driver's naming, the next start does. */
  private static void load(InputStream code, Path temp, String name) throws IOException {
    String prefix = "sqlite-" + SQLiteJDBCLoader.getVersion() + "-";
    Path mark = Files.createTempFile(temp, prefix, "-" + name + IN_USE);
    String marked = mark.getFileName().toString();
    Path copy = temp.resolve(marked.substring(0, marked.length() - IN_USE.length()));
    try {
      Files.copy(code, copy);
      if (!copy.toFile().setExecutable(true) || !Files.isExecutable(copy)) {
        throw new IOException("programs may not run from it, as under noexec");
      }
      System.setProperty(FOLDER, temp.toString());
      System.setProperty(NAME, copy.getFileName().toString());
      SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      Throwables.throwIfInstanceOf(e, IOException.class);
      throw new IOException(e.getMessage(), e);
    } finally {
      System.clearProperty(FOLDER);
      System.clearProperty(NAME);
      Files.delete(mark);
      copy.toFile().delete();
    }
  }
}
