package org.quadbench.results;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/**
 * The search for damage in a store. While a query runs no trial can be stored, so it reads a few
 * rows at a time.
 */
final class Inspection {
  private static final int PAGE = 64;

  /**
   * Each gives a row's id, the text, checksum and data of {@link Schema#checksum}, and the id that
   * the indexes lead to.
   */
  private static final List<String> QUERIES =
      List.of(
          """
          SELECT b.rowid, key || ' ' || n || ' ' || first || ' ' || count || ' ' || failed,
            checksum, data,
            (SELECT rowid FROM blocks WHERE series = (SELECT id FROM series WHERE key = s.key)
              AND n = b.n AND first = b.first)
          FROM blocks b LEFT JOIN series s ON series = id
          WHERE b.rowid > ? ORDER BY b.rowid LIMIT ?""",
          """
          SELECT rowid, name, checksum, data, (SELECT rowid FROM documents WHERE name = d.name)
          FROM documents d WHERE rowid > ? ORDER BY rowid LIMIT ?""");

  private Inspection() {}

  /** Every row has its checksum, and is found through its index. */
  static void ofRows(Database database) {
    for (String query : QUERIES) {
      for (List<Long> ids = List.of(Long.MIN_VALUE); !ids.isEmpty(); ) {
        ids = database.query(query, row -> checked(database, row), ids.get(ids.size() - 1), PAGE);
      }
    }
  }

  /**
   * SQLite's own check, which also covers the free space that new rows go into. It is one query
   * over the whole file, so it is for the one command that adds trials.
   */
  static void ofPages(Database database) {
    String verdict = database.pragma("integrity_check(1)");
    if (!verdict.equals("ok")) {
      throw database.damaged("SQLite says: " + verdict.replace('\n', ' '));
    }
  }

  /** The id of a sound row. */
  private static long checked(Database database, ResultSet row) throws SQLException {
    String text = row.getString(2);
    byte[] data = row.getBytes(4);
    if (text == null || data == null || row.getLong(3) != Schema.checksum(text, data)) {
      throw database.damaged("a checksum does not match");
    }
    if (row.getLong(5) != row.getLong(1)) {
      throw database.damaged("an index does not match its table");
    }
    return row.getLong(1);
  }
}
