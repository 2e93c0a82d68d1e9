package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.quadbench.report.SeriesName;

/** The content of {@code manifest.json}: what was run, with what, and where. */
final class Manifest {
  /** A series with every parameter, and its number of repetitions at each size. */
  private record Entry(SeriesName name, String key, Map<Integer, Integer> repetitions) {}

  private Manifest() {}

  static byte[] json(StoredSuite suite, long stored, List<Machine> machines) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format", Schema.FORMAT);
    json.put("version", suite.version());
    json.put("name", suite.name());
    json.put("title", suite.title());
    json.put("seed", suite.seed());
    json.put("shard", suite.shard().text());
    json.put("complete", stored == suite.trials());
    json.put("valuesStored", stored);
    json.put("valuesPlanned", suite.trials());
    json.put("machines", machines);
    json.put("plugins", suite.plugins());
    json.put("jars", suite.jars());
    json.put("inputs", suite.inputs());
    json.put("source", suite.source());
    json.put(
        "series",
        Lists.transform(suite.series(), s -> new Entry(s.name(), s.key(), s.repetitions())));
    json.put("skips", suite.skips());
    return (Documents.JSON.newBuilder().setPrettyPrinting().create().toJson(json) + "\n")
        .getBytes(UTF_8);
  }
}
