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
import java.util.function.Function;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.InputFile;

/**
 * Where the files that a suite names come from. Both functions throw {@link BadInput} if there is
 * no such file.
 *
 * @param content gives that at a path as it was typed
 * @param matching gives the paths that a pattern with * or ? matches, in order
 */
public record Inputs(
    Function<String, ByteSource> content, Function<String, List<String>> matching) {
  /** The most bytes in one input file. */
  private static final long MAX_BYTES = 3_000_000_000L;

  /** The files of a folder. */
  public static Inputs in(Path folder) {
    return new Inputs(path -> read(folder, path), pattern -> new Glob(pattern).in(folder));
  }

  /** The files that a plan kept, which need no folder. */
  public static Inputs of(List<InputFile> files) {
    List<String> paths = files.stream().map(InputFile::path).toList();
    Function<String, ByteSource> content =
        path -> {
          if (!paths.contains(path)) {
            throw new BadInput(path + " is not among the suite's files");
          }
          return files.get(paths.indexOf(path)).content();
        };
    return new Inputs(content, pattern -> new Glob(pattern).among(paths.stream()));
  }

  private static ByteSource read(Path folder, String path) {
    try {
      return read(folder.resolve(path), MAX_BYTES);
    } catch (InvalidPathException e) {
      throw new BadInput("'" + path + "' is not a path: " + e.getReason());
    }
  }

  /** Reads a file into memory, so that a later change to it cannot split a run in two. */
  public static ByteSource read(Path file, long limit) {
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
