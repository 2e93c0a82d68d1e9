package org.quadbench.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.quadbench.spi.BadInput;
import org.sqlite.BusyHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/**
 * One SQLite file, for use from any thread. It keeps the rollback journal, since a write-ahead log
 * does not work on the network file systems of clusters.
 */
final class Database implements AutoCloseable {
  private static final long PAUSE_NANOS = 10_000_000;

  /** A wait for a lock is longer than a commit, and worth a word, after this many pauses. */
  private static final int PATIENCE = 200;

  private final Path file;
  private final Connection connection;
  private final Map<String, PreparedStatement> statements = new TreeMap<>();

  @FunctionalInterface
  interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  /**
   * Opens a file that exists; an empty one is an empty database. It waits for other programs' locks
   * as long as they last, since giving up would lose what is to be stored.
   *
   * @param locks whether the file system has them; without, the file can only be read
   */
  Database(Path file, boolean locks, Consumer<String> notes) {
    this.file = file;
    SqliteLibrary.load();
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(!locks);
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    config.setGetGeneratedKeys(false);
    try {
      connection = config.createConnection(address(file.toUri()) + (locks ? "" : "?nolock=1"));
      BusyHandler.setHandler(
          connection,
          new BusyHandler() {
            @Override
            protected int callback(int pauses) {
              return pause(pauses, notes) ? 1 : 0;
            }
          });
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** SQLite takes no host, so a Windows network folder goes into the path: file:////server/…. */
  static String address(URI file) {
    String server = file.getRawAuthority() == null ? "" : "//" + file.getRawAuthority();
    return "jdbc:sqlite:file://" + server + file.getRawPath();
  }

  synchronized <T> List<T> query(String sql, Row<T> reader, Object... arguments) {
    try (ResultSet rows = prepared(sql, arguments).executeQuery()) {
      List<T> all = new ArrayList<>();
      while (rows.next()) {
        all.add(reader.read(rows));
      }
      return all;
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  String pragma(String name) {
    return query("PRAGMA " + name, row -> row.getString(1)).get(0);
  }

  synchronized void execute(String sql, Object... arguments) {
    try {
      prepared(sql, arguments).executeUpdate();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** Commits all of the changes or none. After a failure, closing rolls them back. */
  synchronized void atomically(Runnable changes) {
    execute("BEGIN IMMEDIATE");
    changes.run();
    execute("COMMIT");
  }

  BadInput damaged(String how) {
    return BadInput.of(
        "%s is damaged (%s). Nothing was changed. Restore it from a copy, or run the suite into"
            + " another folder.",
        file, how);
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  private PreparedStatement prepared(String sql, Object... arguments) throws SQLException {
    PreparedStatement statement = statements.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int i = 0; i < arguments.length; i++) {
      statement.setObject(i + 1, arguments[i]);
    }
    return statement;
  }

  private RuntimeException explained(SQLException e) {
    return switch (SQLiteErrorCode.getErrorCode(e.getErrorCode())) {
      // Our statements are fixed, so a plain error means that the tables are not as they were.
      case SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR -> damaged("SQLite says: " + e.getMessage());
      case SQLITE_READONLY ->
          failure("it has to be changed, and is read-only. Use a copy of the folder", e);
      case SQLITE_CANTOPEN ->
          failure("it, or a journal beside it, cannot be opened. Check the permissions", e);
      case SQLITE_FULL, SQLITE_IOERR ->
          failure(
              "the disk is full or failing. The trials stored so far are safe: make room, and the"
                  + " same command goes on from there",
              e);
      default -> failure(String.valueOf(e.getMessage()), e);
    };
  }

  private UncheckedIOException failure(String reason, SQLException cause) {
    String message = "cannot use " + file + ": " + reason;
    return new UncheckedIOException(message, new IOException(message, cause));
  }

  /** Waits a little for another program's lock, and returns whether to try again. */
  private boolean pause(int pauses, Consumer<String> notes) {
    if (pauses == PATIENCE) {
      notes.accept(
          "Waiting for another program to release "
              + file
              + ", such as one with an open cursor on it. Nothing is lost meanwhile.");
    }
    LockSupport.parkNanos(PAUSE_NANOS);
    return !Thread.currentThread().isInterrupted();
  }
}
