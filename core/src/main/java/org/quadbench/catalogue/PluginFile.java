package org.quadbench.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A jar or a script that was given with {@code --plugins}.
 *
 * @param sha256 the hash of its bytes and its companions', which is in the keys of its trials
 * @param companions the files beside it that it uses, by their paths from its folder
 * @param runtime the versions of what runs it, or empty
 */
public record PluginFile(
    Path path,
    String sha256,
    ByteSource bytes,
    SortedMap<String, ByteSource> companions,
    String runtime) {
  static PluginFile of(
      Path path, ByteSource bytes, SortedMap<String, ByteSource> companions, String runtime)
      throws IOException {
    return new PluginFile(path, hash(bytes, companions), bytes, companions, runtime);
  }

  /** Its name without a folder. */
  public String name() {
    return String.valueOf(path.getFileName());
  }

  /** Itself and its companions, by their paths from its folder. */
  public SortedMap<String, ByteSource> contents() {
    SortedMap<String, ByteSource> all = new TreeMap<>(companions);
    all.put(name(), bytes);
    return all;
  }

  /** Whether its bytes are no longer those that were loaded. */
  public boolean changed() throws IOException {
    return !hash(bytes, companions).equals(sha256);
  }

  private static String hash(ByteSource bytes, SortedMap<String, ByteSource> companions)
      throws IOException {
    String hash = bytes.hash(Hashing.sha256()).toString();
    for (Map.Entry<String, ByteSource> other : companions.entrySet()) {
      String joined = hash + " " + other.getValue().hash(Hashing.sha256()) + " " + other.getKey();
      hash = Hashing.sha256().hashString(joined, UTF_8).toString();
    }
    return hash;
  }
}
