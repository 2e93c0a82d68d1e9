package org.quadbench.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.spi.BadInput;

class DatabaseTest {
  @TempDir Path path;

  /** Elsewhere //tmp/x is /tmp/x, so the first folder can stand in for a server. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNetworkFolderHasAnAddressThatSqliteTakes() throws Exception {
    assertEquals(
        "jdbc:sqlite:file:////server/share/a%20b",
        Database.address(URI.create("file://server/share/a%20b")));
    Folder.claim(path, note -> {}).close();
    URI onServer = URI.create("file:/" + path.resolve(Folder.STORE).toUri().getRawPath());
    assertThrows(SQLException.class, () -> DriverManager.getConnection("jdbc:sqlite:" + onServer));
    try (Connection store = DriverManager.getConnection(Database.address(onServer));
        Statement statement = store.createStatement()) {
      assertEquals(0, statement.executeQuery("SELECT count(*) FROM blocks").getInt(1));
    }
  }

  @Test
  void theSearchForDamageReachesItsLastPage() throws IOException {
    try (Folder folder = Folder.claim(path, note -> {})) {
      for (int i = 0; i < 130; i++) {
        folder.documents().putFile(ByteSource.wrap(new byte[] {(byte) i}));
      }
    }
    Folder.open(path).close();
    try (Database database = new Database(path.resolve(Folder.STORE), true, note -> {})) {
      database.execute("UPDATE documents SET checksum = 0 WHERE rowid = 130");
    }
    assertTrue(assertThrows(BadInput.class, () -> Folder.open(path)).getMessage().contains("sum"));
  }
}
