package org.quadbench.spark;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.quadbench.Quadbench;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.PluginFile;
import org.quadbench.engine.Workload;
import org.quadbench.plan.Plan;
import org.quadbench.spi.InputFile;
import org.quadbench.suite.SuiteFile;

/** A suite with its input files and outside plugins, so that executors need no shared disk. */
final class Shipment implements Serializable {
  private static final long serialVersionUID = 1;

  private final String name;
  private final String source;
  private final TreeMap<String, byte[][]> inputs = new TreeMap<>();
  private final ArrayList<Parcel> parcels = new ArrayList<>();
  private transient @Nullable Workload workload;

  /** A jar or a script, with the files that it uses. */
  private record Parcel(String name, boolean executable, TreeMap<String, byte[]> files)
      implements Serializable {
    Path unpack() throws IOException {
      Path folder = Files.createTempDirectory("quadbench-plugin");
      folder.toFile().deleteOnExit();
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path copy = folder;
        for (Path part : Path.of(file.getKey())) {
          copy = Files.createDirectories(copy).resolve(part);
          copy.toFile().deleteOnExit();
        }
        Files.write(copy, file.getValue());
      }
      folder.resolve(name).toFile().setExecutable(executable);
      return folder.resolve(name);
    }
  }

  Shipment(Plan plan, Catalogue catalogue) throws IOException {
    name = plan.name();
    source = plan.source();
    for (InputFile input : plan.inputs()) {
      inputs.put(input.path(), InputFile.parts(input.content()).toArray(byte[][]::new));
    }
    for (PluginFile file : catalogue.files()) {
      TreeMap<String, byte[]> files = new TreeMap<>();
      for (Map.Entry<String, ByteSource> part : file.contents().entrySet()) {
        files.put(part.getKey(), part.getValue().read());
      }
      parcels.add(new Parcel(file.name(), Files.isExecutable(file.path()), files));
    }
  }

  /**
   * Plans the suite once in each executor. Batches name series by key, so a mismatch is an error.
   */
  synchronized Workload workload() throws IOException {
    if (workload == null) {
      List<Path> plugins = new ArrayList<>();
      for (Parcel parcel : parcels) {
        plugins.add(parcel.unpack());
      }
      List<InputFile> files = new ArrayList<>();
      inputs.forEach(
          (path, parts) -> files.add(new InputFile(path, InputFile.joined(Arrays.stream(parts)))));
      workload =
          new Workload(
              Quadbench.load(plugins).plan(SuiteFile.of(name, source, files), OptionalInt.empty()));
    }
    return workload;
  }
}
