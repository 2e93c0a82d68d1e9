package org.quadbench.results;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** A lock between processes and within one. The system frees it however its holder ends. */
final class FolderLock implements AutoCloseable {
  /**
   * Closing any channel on a file frees all of a process's locks on it, so only one may be open.
   */
  private static final Map<Path, Semaphore> IN_THIS_PROCESS = new ConcurrentHashMap<>();

  private final Semaphore turn;
  private final FileChannel channel;

  private FolderLock(Semaphore turn, Path file) throws IOException {
    this.turn = turn;
    try {
      channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    } catch (IOException e) {
      turn.release();
      throw e;
    }
  }

  /** The lock, or empty if another holds it and {@code wait} is false. */
  static Optional<FolderLock> take(Path folder, String name, boolean wait) throws IOException {
    Path file = folder.toRealPath().resolve(name);
    Semaphore turn = IN_THIS_PROCESS.computeIfAbsent(file, unused -> new Semaphore(1));
    if (wait) {
      turn.acquireUninterruptibly();
    } else if (!turn.tryAcquire()) {
      return Optional.empty();
    }
    FolderLock lock = new FolderLock(turn, file);
    boolean held = false;
    try {
      held = (wait ? lock.channel.lock() : lock.channel.tryLock()) != null;
      return held ? Optional.of(lock) : Optional.empty();
    } finally {
      if (!held) {
        lock.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      turn.release();
    }
  }
}
