package org.quadbench.results;

import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.quadbench.report.Report;
import org.quadbench.report.SeriesName;

/** The content of {@code manifest.json}: what was run, with what, and where. */
record Manifest(
    int format,
    String version,
    String name,
    String title,
    long seed,
    String shard,
    boolean complete,
    long valuesStored,
    long valuesPlanned,
    List<Machine> machines,
    List<StoredSuite.PluginUsed> plugins,
    List<StoredSuite.Attachment> jars,
    List<StoredSuite.Attachment> inputs,
    String source,
    List<Entry> series,
    List<Report.Skip> skips) {

  /** A series with every parameter, and its number of repetitions at each size. */
  record Entry(SeriesName name, String key, Map<Integer, Integer> repetitions) {}

  static String json(StoredSuite suite, long stored, List<Machine> machines) {
    Manifest manifest =
        new Manifest(
            Schema.FORMAT,
            suite.version(),
            suite.name(),
            suite.title(),
            suite.seed(),
            suite.shard().text(),
            stored == suite.values(),
            stored,
            suite.values(),
            machines,
            suite.plugins(),
            suite.jars(),
            suite.inputs(),
            suite.source(),
            suite.series().stream().map(Manifest::entry).toList(),
            suite.skips());
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(manifest)
        + "\n";
  }

  private static Entry entry(StoredSeries series) {
    Map<Integer, Integer> repetitions = new TreeMap<>();
    series.sizes().forEach(size -> repetitions.put(size.n(), size.repetitions()));
    return new Entry(series.name(), series.key(), repetitions);
  }
}
