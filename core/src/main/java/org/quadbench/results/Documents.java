package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quadbench.report.Report;
import org.quadbench.report.Scene;
import org.quadbench.report.SeriesName;
import org.quadbench.spi.InputFile;

/** What the store holds beside trials: the suite last run, its files, and node sets. */
public final class Documents {
  static final Gson JSON =
      new GsonBuilder().serializeSpecialFloatingPointValues().disableHtmlEscaping().create();

  private final Database database;

  Documents(Database database) {
    this.database = database;
  }

  /** Repetition 0 of a cell, for figures of nodes. */
  public record Weighted(List<List<Double>> points, List<Double> weights, Scene scene) {
    /** Format 1 has no scene. */
    public Weighted {
      scene = Objects.requireNonNullElse(scene, Scene.NONE);
    }

    Report.NodeSet of(SeriesName name) {
      return new Report.NodeSet(name, points, weights, scene);
    }
  }

  /** The SHA-256 that names a file's content. */
  public static String hash(byte[] content) {
    return Hashing.sha256().hashBytes(content).toString();
  }

  /** Keeps a file's content, and returns its hash. */
  public String putFile(ByteSource content) throws IOException {
    String hash = content.hash(Hashing.sha256()).toString();
    if (get(nameOfPart(hash, 0)).isEmpty()) {
      // The first part goes in last, so that a file which has it is whole.
      Iterator<byte[]> parts = InputFile.parts(content).iterator();
      byte[] first = parts.next();
      for (int part = 1; parts.hasNext(); part++) {
        put(nameOfPart(hash, part), parts.next());
      }
      put(nameOfPart(hash, 0), first);
    }
    return hash;
  }

  /** The content with this hash. */
  public ByteSource file(String hash) {
    List<byte[]> parts =
        Stream.iterate(0, part -> part + 1)
            .map(part -> get(nameOfPart(hash, part)))
            .takeWhile(Optional::isPresent)
            .map(Optional::orElseThrow)
            .toList();
    if (parts.isEmpty()) {
      throw database.damaged("a file of the suite is lost");
    }
    return InputFile.joined(parts.stream());
  }

  private static String nameOfPart(String hash, int part) {
    return "file " + hash + (part == 0 ? "" : " " + part);
  }

  /** The numbers that are kept under this key; if there are none, they are computed and kept. */
  public double[] numbers(String key, Supplier<double[]> slow) {
    Optional<byte[]> kept = get("numbers " + key);
    double[] numbers = kept.map(bytes -> new double[bytes.length / Double.BYTES]).orElseGet(slow);
    if (kept.isPresent()) {
      ByteBuffer.wrap(kept.get()).asDoubleBuffer().get(numbers);
    } else {
      ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * numbers.length);
      bytes.asDoubleBuffer().put(numbers);
      put("numbers " + key, bytes.array());
    }
    return numbers;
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

  /** A document that has not changed is left alone, so that it needs no commit. */
  void write(String name, Object document) {
    byte[] json = JSON.toJson(document).getBytes(UTF_8);
    if (get(name).filter(old -> Arrays.equals(old, json)).isEmpty()) {
      put(name, json);
    }
  }

  private static String nameOfNodes(Cell cell) {
    return "nodes " + cell.n() + " " + cell.key();
  }

  private Optional<byte[]> get(String name) {
    String query = "SELECT data FROM documents WHERE name = ?";
    return database.query(query, row -> row.getBytes(1), name).stream().findFirst();
  }

  private void put(String name, byte[] data) {
    database.execute(
        "REPLACE INTO documents VALUES (?, ?, ?)", name, Schema.checksum(name, data), data);
  }
}
