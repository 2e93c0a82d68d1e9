package org.quadbench.spi;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A file that a suite names: its path as typed, and its content, which is read once. */
public record InputFile(String path, ByteSource content) {
  /** A file may be too large for one array, or for one value in the store. */
  public static final int PART_BYTES = 1 << 24;

  /** The number of bytes. */
  public long size() {
    try {
      return content.size();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** At most {@code length} bytes, from an offset on. */
  public byte[] read(long from, long length) {
    return bytes(content.slice(from, length));
  }

  /** Content in parts that each fit in an array; there is at least one. */
  public static Stream<byte[]> parts(ByteSource content) throws IOException {
    long size = content.size();
    return LongStream.iterate(0, from -> from == 0 || from < size, from -> from + PART_BYTES)
        .mapToObj(from -> bytes(content.slice(from, PART_BYTES)));
  }

  /** The content that has these parts. */
  public static ByteSource joined(Stream<byte[]> parts) {
    return ByteSource.concat(parts.map(ByteSource::wrap).toList());
  }

  private static byte[] bytes(ByteSource part) {
    try {
      return part.read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
