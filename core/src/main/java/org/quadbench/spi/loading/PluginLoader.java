package org.quadbench.spi.loading;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.quadbench.spi.Definition;

/**
 * Loads plugins from a kind of file that is not a jar. It is found by {@link
 * java.util.ServiceLoader}, and gets only files that the user has named one by one.
 */
public interface PluginLoader {
  /**
   * What a file holds. Its bytes and its companions' key the results, and are kept with them.
   *
   * @param bytes the file as it was loaded
   * @param companions other files that decide its results, by their paths from its folder
   * @param runtime the versions of what runs it, for the manifest, or empty
   */
  record Contents(
      List<Definition<?>> definitions,
      ByteSource bytes,
      SortedMap<String, ByteSource> companions,
      String runtime) {}

  /** Whether the file is of its kind. */
  boolean reads(Path file);

  /** Throws {@link org.quadbench.spi.BadInput}, with the file's name, for a fault in the file. */
  Contents load(Path file) throws IOException;
}
