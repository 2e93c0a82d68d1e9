package org.quadbench.results;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.quadbench.spi.BadInput;

/** A lock between processes and within one. The system frees it however its holder ends. */
final class FolderLock implements AutoCloseable {
  /** Held while trials are added. */
  static final String RUN = ".run.lock";

  /** Held while outputs are written. */
  static final String REPORT = ".report.lock";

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
      throw readOnly(file.resolveSibling(""), e);
    }
  }

  /** The lock, or empty if another holds it and {@code wait} is false. */
  static Optional<FolderLock> take(Path folder, String name, boolean wait) throws IOException {
    Path file = folder.toRealPath().resolve(name);
    Semaphore turn = turnAt(file);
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
    } catch (FileLockInterruptionException e) {
      throw e;
    } catch (IOException e) {
      throw BadInput.of(
          "the file system of %s has no locks (%s), so results can be read there but not written."
              + " Use a folder on a local disk, and copy it afterwards.",
          folder, Reasons.of(e));
    } finally {
      if (!held) {
        lock.close();
      }
    }
  }

  /**
   * Whether the folder's file system has locks. SQLite takes their lack for a failing disk or for a
   * busy store. The store itself cannot be tried, since that would free this process's locks on it.
   */
  static synchronized boolean exist(Path folder) throws IOException {
    Path file = folder.toRealPath().resolve(REPORT);
    Semaphore turn = turnAt(file);
    if (!turn.tryAcquire()) {
      return true;
    }
    try (FileChannel channel = FileChannel.open(Files.exists(file) ? file : folder)) {
      channel.tryLock(0, 1, true);
      return true;
    } catch (FileSystemException e) {
      // Nothing could be opened to try, so SQLite has to find out.
      return true;
    } catch (IOException e) {
      return false;
    } finally {
      turn.release();
    }
  }

  /** The mistake of asking to write where that is not possible. */
  static BadInput readOnly(Path folder, IOException cause) {
    return BadInput.of(
        "cannot write in %s (%s). Nothing was changed. Use another folder, or a copy of this one.",
        folder, Reasons.of(cause));
  }

  private static Semaphore turnAt(Path file) {
    return IN_THIS_PROCESS.computeIfAbsent(file, unused -> new Semaphore(1));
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
