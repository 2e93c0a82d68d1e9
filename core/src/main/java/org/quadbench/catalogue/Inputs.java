package org.quadbench.catalogue;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/** Where the files that a suite names come from. */
public interface Inputs {
  /** The most bytes in one input file. */
  long MAX_BYTES = 3_000_000_000L;

  /**
   * The content at a path as it was typed.
   *
   * @throws BadInput if there is none
   */
  ByteSource content(String path);

  /**
   * The paths that a pattern with * or ? matches, in order.
   *
   * @throws BadInput if there are none
   */
  default List<String> matching(String pattern) {
    return List.of(pattern);
  }

  /** The files of a folder. */
  static Inputs in(Path folder) {
    return new Inputs() {
      @Override
      public ByteSource content(String path) {
        try {
          return read(folder.resolve(path), MAX_BYTES);
        } catch (InvalidPathException e) {
          throw new BadInput("'" + path + "' is not a path: " + e.getReason());
        }
      }

      @Override
      public List<String> matching(String pattern) {
        return new Glob(pattern).in(folder);
      }
    };
  }

  /** The files that a plan kept, which need no folder. */
  static Inputs of(List<InputFile> files) {
    return new Inputs() {
      @Override
      public ByteSource content(String path) {
        return files.stream()
            .filter(file -> file.path().equals(path))
            .findFirst()
            .orElseThrow(() -> new BadInput(path + " is not among the suite's files"))
            .content();
      }

      @Override
      public List<String> matching(String pattern) {
        return new Glob(pattern).among(files.stream().map(InputFile::path));
      }
    };
  }

  /** Reads a file into memory, so that a later change to it cannot split a run in two. */
  static ByteSource read(Path file, long limit) {
    try (InputStream stream = Files.newInputStream(file)) {
      // A pipe has no size, so reading is bounded too.
      long room = Math.min(limit, Runtime.getRuntime().maxMemory() / 2);
      List<byte[]> parts = new ArrayList<>();
      long size = Files.size(file);
      for (long read = 0; size <= room; size = Math.max(size, read)) {
        byte[] part =
            new byte[(int) Math.min(InputFile.PART_BYTES, size > read ? size - read : 4096)];
        int length = stream.readNBytes(part, 0, part.length);
        if (length == 0) {
          return InputFile.joined(parts.stream());
        }
        parts.add(length < part.length ? Arrays.copyOf(part, length) : part);
        read += length;
      }
      throw new BadInput(
          size > limit
              ? file + " is larger than the limit of " + limit / 1_000_000 + " MB"
              : file + " needs more than half of Java's heap; raise that with JAVA_OPTS=-Xmx");
    } catch (NoSuchFileException e) {
      throw new BadInput("there is no file " + file.toAbsolutePath());
    } catch (IOException e) {
      throw new BadInput("cannot read " + file + ": " + e);
    }
  }
}
