package org.quadbench.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * How a program's process is started.
 *
 * @param preamble what it reads before the protocol begins
 * @param advice what to do if it does not start
 */
record Launch(List<String> command, String preamble, String advice) {
  /** So that a result does not depend on the cores, which the engine's threads fill already. */
  private static final List<String> THREAD_LIMITS =
      List.of(
          "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS");

  /** Each after those that it imports. */
  private static final List<String> MODULES = List.of("declarations", "imports", "worker");

  static Launch ofExecutable(Path file) {
    return new Launch(List.of(file.toAbsolutePath().toString()), "", "Check its first line");
  }

  /** The Python side goes through the pipe, so nothing is installed or left on the disk. */
  static Launch ofPython(Path script) throws IOException {
    String named = Objects.requireNonNullElse(System.getenv("QUADBENCH_PYTHON"), "");
    String start = source("start");
    JsonObject modules = new JsonObject();
    modules.addProperty("quadbench", source("quadbench"));
    for (String module : MODULES) {
      modules.addProperty("quadbench." + module, source(module));
    }
    return new Launch(
        List.of(
            named.isEmpty() ? "python3" : named,
            "-c",
            "import sys; exec(sys.stdin.buffer.read(int(sys.argv[1])))",
            Integer.toString(start.getBytes(UTF_8).length),
            script.toAbsolutePath().toString()),
        start + modules + "\n",
        "Install Python 3.9 or later with NumPy, or name its interpreter in QUADBENCH_PYTHON");
  }

  Process start() throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command);
    THREAD_LIMITS.forEach(variable -> builder.environment().putIfAbsent(variable, "1"));
    // Otherwise each process walks a set of strings in another order.
    builder.environment().putIfAbsent("PYTHONHASHSEED", "0");
    return builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
  }

  private static String source(String module) throws IOException {
    return Resources.toString(Resources.getResource(Launch.class, module + ".py"), UTF_8);
  }
}
