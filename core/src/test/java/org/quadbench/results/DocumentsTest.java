package org.quadbench.results;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quadbench.catalogue.Inputs;
import org.quadbench.spi.InputFile;

class DocumentsTest {
  @Test
  void aFileOfSeveralPartsComesBackWhole(@TempDir Path folder) throws IOException {
    byte[] bytes = new byte[InputFile.PART_BYTES + 2];
    bytes[0] = 1;
    bytes[bytes.length - 1] = 2;
    Files.write(folder.resolve("large"), bytes);
    try (Folder results = Folder.claim(folder.resolve("out"), note -> {})) {
      String hash = results.documents().putFile(Inputs.in(folder).content().apply("large"));
      assertEquals(Documents.hash(bytes), hash);
      assertTrue(results.documents().file(hash).contentEquals(ByteSource.wrap(bytes)));
    }
  }
}
