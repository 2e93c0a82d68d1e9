package org.quadbench.python;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.UnaryOperator;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Definition;
import org.quadbench.spi.loading.PluginLoader;

/**
 * A script or an executable, with a process for each call that is under way at one time. So there
 * are never more than threads, and each starts once. It is thread-safe.
 */
final class PluginProgram {
  /** A start takes a thousand calls' time, so a call that only ever crashes is given up. */
  private static final int MOST_CRASHES = 10;

  private static final int MOST_TRACES = 5;
  private static final Cleaner CLEANER = Cleaner.create();

  private final Path file;
  private final Launch launch;
  private final Greeting greeting;
  private final ByteSource content;
  private final SortedMap<String, ByteSource> companions = new TreeMap<>();
  private final Deque<Worker> idle = new ConcurrentLinkedDeque<>();
  private final Map<String, Crashes> crashes = new ConcurrentHashMap<>();
  private final Set<String> traces = ConcurrentHashMap.newKeySet();

  /** Of the calls of one kind. One success sets the count so low that it never matters again. */
  private record Crashes(long count, String cause) {
    static final Crashes NEVER = new Crashes(Long.MIN_VALUE, "");
  }

  /** Starts its first process, and throws {@link BadInput} if that does not list its plugins. */
  PluginProgram(Path file, Launch launch) {
    this.file = file;
    this.launch = launch;
    Deque<Worker> workers = idle;
    CLEANER.register(this, () -> workers.forEach(Worker::close));
    try {
      content = ByteSource.wrap(Files.readAllBytes(file));
      idle.push(start());
      greeting = Greeting.of(idle.element().greeting());
      for (String path : greeting.files()) {
        companions.put(path, ByteSource.wrap(Files.readAllBytes(beside(path))));
      }
    } catch (IOException | BadInput e) {
      idle.forEach(Worker::close);
      throw new BadInput(file + ": " + e.getMessage());
    }
  }

  Greeting greeting() {
    return greeting;
  }

  /** Its definitions, with its bytes and those of the files that it reads, as they were loaded. */
  PluginLoader.Contents contents(List<Definition<?>> definitions) {
    return new PluginLoader.Contents(definitions, content, companions, greeting.runtime());
  }

  /**
   * The reply to a call, which may be an error.
   *
   * @param kind equal for calls that differ only in their random input
   * @throws IOException with the cause, if its process fails
   */
  Message call(Message call, String kind, UnaryOperator<Message> answers) throws IOException {
    Crashes before = crashes.getOrDefault(kind, Crashes.NEVER);
    if (before.count() >= MOST_CRASHES) {
      throw new IOException(before.cause() + " every time at this size, so it was not tried again");
    }
    Worker worker = idle.poll();
    Message reply;
    try {
      worker = worker != null ? worker : startUnchanged();
      reply = worker.call(call, answers);
    } catch (IOException e) {
      crashes.merge(
          kind,
          new Crashes(1, String.valueOf(e.getMessage())),
          (old, now) -> new Crashes(old.count() + 1, now.cause()));
      throw e;
    }
    idle.push(worker);
    crashes.put(kind, Crashes.NEVER);
    return reply;
  }

  /** A failure's cause is one line, so the traceback goes beside the program's own output. */
  void showOnce(String trace) {
    // The last line is the exception's message, which may differ from trial to trial.
    String place = trace.substring(0, trace.lastIndexOf('\n') + 1);
    if (traces.size() < MOST_TRACES && traces.add(place)) {
      System.err.println(trace);
    }
  }

  /** A later process must not compute under the first one's key with other code. */
  private Worker startUnchanged() throws IOException {
    boolean same = content.contentEquals(MoreFiles.asByteSource(file));
    for (Map.Entry<String, ByteSource> other : companions.entrySet()) {
      same &= other.getValue().contentEquals(MoreFiles.asByteSource(beside(other.getKey())));
    }
    if (!same) {
      throw new IOException(file + ", or a file that it uses, changed during the run");
    }
    return start();
  }

  private Worker start() throws IOException {
    Worker worker = new Worker(launch);
    Message first = worker.greeting();
    if (first.header().has("error")) {
      worker.close();
      throw new IOException(
          first.text("error").orElseThrow()
              + first.text("trace").map(text -> "\n" + text).orElse(""));
    }
    return worker;
  }

  private Path beside(String path) throws IOException {
    Path folder = file.toRealPath().resolveSibling("");
    Path other = folder.resolve(path).normalize();
    if (!other.startsWith(folder) || !Files.isRegularFile(other)) {
      throw new IOException("it uses '" + path + "', which is not a file within its folder");
    }
    return other;
  }
}
