package org.quadbench.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * The JDK and processor that trials were computed on, and the version that computed them.
 *
 * @param runtimes the versions of what ran outside scripts, such as Python's and NumPy's
 */
public record Machine(
    String quadbench, String jdk, String system, String processor, List<String> runtimes) {
  /** Earlier stores have no runtimes. */
  public Machine {
    runtimes = Objects.requireNonNullElse(runtimes, List.of());
  }

  /** This machine. Only Linux tells a program the processor's model. */
  public static Machine current(String version, List<String> runtimes) throws IOException {
    Path info = Path.of("/proc/cpuinfo");
    String model =
        (Files.isReadable(info) ? Files.readAllLines(info) : List.<String>of())
            .stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> "," + line.substring(line.indexOf(':') + 1))
                .findFirst()
                .orElse("");
    String jdk = System.getProperty("java.vendor") + " " + Runtime.version();
    String processor = System.getProperty("os.arch") + model;
    return new Machine(version, jdk, System.getProperty("os.name"), processor, runtimes);
  }
}
