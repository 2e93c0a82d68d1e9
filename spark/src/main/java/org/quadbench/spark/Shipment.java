package org.quadbench.spark;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.quadbench.Quadbench;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.OutsideJar;
import org.quadbench.engine.Workload;
import org.quadbench.plan.Plan;
import org.quadbench.spi.InputFile;
import org.quadbench.suite.SuiteFile;

/** A suite with its input files and outside jars, so that executors need no shared disk. */
final class Shipment implements Serializable {
  private static final long serialVersionUID = 1;

  private final String name;
  private final String source;
  private final TreeMap<String, byte[][]> inputs = new TreeMap<>();
  private final ArrayList<byte[]> jars = new ArrayList<>();
  private transient @Nullable Workload workload;

  Shipment(Plan plan, Catalogue catalogue) throws IOException {
    name = plan.name();
    source = plan.source();
    for (InputFile input : plan.inputs()) {
      inputs.put(input.path(), InputFile.parts(input.content()).toArray(byte[][]::new));
    }
    for (OutsideJar jar : catalogue.jars()) {
      jars.add(Files.readAllBytes(jar.path()));
    }
  }

  /**
   * Plans the suite once in each executor. Batches name series by key, so a mismatch is an error.
   */
  synchronized Workload workload() throws IOException {
    if (workload == null) {
      List<Path> plugins = new ArrayList<>();
      for (byte[] jar : jars) {
        Path copy = Files.write(Files.createTempFile("quadbench-plugin", ".jar"), jar);
        copy.toFile().deleteOnExit();
        plugins.add(copy);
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
