package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.quadbench.spi.Status;

/**
 * A block's bytes: its doubles, little-endian; a byte for each status; and for each failure the
 * length of its cause and the cause in UTF-8, or the length −1 for the same cause as the last.
 */
final class BlockCodec {
  private static final int AS_BEFORE = -1;
  private static final List<Status> STATUSES = List.of(Status.values());

  private BlockCodec() {}

  static byte[] encode(Block block) {
    List<Optional<byte[]>> causes = new ArrayList<>();
    int length = (Double.BYTES + 1) * block.size();
    String last = "";
    for (int r = block.first(); r < block.end(); r++) {
      if (block.status(r) == Status.FAILED) {
        String cause = block.cause(r);
        Optional<byte[]> text =
            cause.equals(last) ? Optional.empty() : Optional.of(cause.getBytes(UTF_8));
        causes.add(text);
        length += Integer.BYTES + text.map(bytes -> bytes.length).orElse(0);
        last = cause;
      }
    }
    ByteBuffer out = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    for (int r = block.first(); r < block.end(); r++) {
      out.putDouble(block.value(r));
    }
    for (int r = block.first(); r < block.end(); r++) {
      out.put((byte) STATUSES.indexOf(block.status(r)));
    }
    for (Optional<byte[]> cause : causes) {
      cause.ifPresentOrElse(text -> out.putInt(text.length).put(text), () -> out.putInt(AS_BEFORE));
    }
    return out.array();
  }

  static Block decode(Cell cell, int first, int count, byte[] data) {
    ByteBuffer in = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
    in.position((Double.BYTES + 1) * count);
    Block block = new Block(cell, first, count);
    String cause = "";
    for (int i = 0; i < count; i++) {
      Status status = STATUSES.get(data[Double.BYTES * count + i]);
      int length = status == Status.FAILED ? in.getInt() : AS_BEFORE;
      if (length != AS_BEFORE) {
        cause = new String(data, in.position(), length, UTF_8);
        in.position(in.position() + length);
      }
      block.add(in.getDouble(Double.BYTES * i), status, status == Status.FAILED ? cause : "");
    }
    return block;
  }
}
