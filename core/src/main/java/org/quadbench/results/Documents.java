package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the store holds beside trials: the suite last run, its files, and node sets. */
public final class Documents {
  private static final Gson JSON =
      new GsonBuilder().serializeSpecialFloatingPointValues().disableHtmlEscaping().create();

  private final Database database;

  Documents(Database database) {
    this.database = database;
  }

  /** Repetition 0 of a cell, for figures of nodes. */
  public record Weighted(List<List<Double>> points, List<Double> weights) {}

  /** The SHA-256 that names a file's content. */
  public static String hash(byte[] content) {
    return Hashing.sha256().hashBytes(content).toString();
  }

  /** Keeps a file's content, and returns its hash. */
  public String putFile(byte[] content) {
    String hash = hash(content);
    if (get("file " + hash).isEmpty()) {
      put("file " + hash, content);
    }
    return hash;
  }

  /** The content with this hash. */
  public byte[] file(String hash) {
    return get("file " + hash).orElseThrow(() -> database.damaged("a file of the suite is lost"));
  }

  /** Keeps a cell's nodes and weights. */
  public void putNodes(Cell cell, Weighted nodes) {
    write(nameOfNodes(cell), nodes);
  }

  /** A cell's nodes and weights, if a figure has asked for them. */
  public Optional<Weighted> nodes(Cell cell) {
    return read(nameOfNodes(cell), Weighted.class);
  }

  <T> Optional<T> read(String name, Class<T> type) {
    return get(name).map(json -> JSON.fromJson(new String(json, UTF_8), type));
  }

  /** Returns whether the document changed. */
  boolean write(String name, Object document) {
    byte[] json = JSON.toJson(document).getBytes(UTF_8);
    boolean changed = get(name).filter(old -> Arrays.equals(old, json)).isEmpty();
    if (changed) {
      put(name, json);
    }
    return changed;
  }

  private static String nameOfNodes(Cell cell) {
    return "nodes " + cell.n() + " " + cell.key();
  }

  private Optional<byte[]> get(String name) {
    return database
        .query("SELECT data FROM documents WHERE name = ?", row -> row.getBytes(1), name)
        .stream()
        .findFirst();
  }

  private void put(String name, byte[] data) {
    database.execute(
        "REPLACE INTO documents VALUES (?, ?, ?)", name, Schema.checksum(name, data), data);
  }
}
