package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Reading;

/**
 * A block's bytes, little-endian: its values; a byte for each trial, with its status and flags; and
 * then what each trial's byte announces. A block of format 1 is one without flags.
 */
final class BlockCodec {
  private static final int AS_BEFORE = -1;
  private static final List<Status> STATUSES = List.of(Status.values());

  private static final int STATUS_BITS = 3;
  private static final int HAS_ERROR = 4;
  private static final int HAS_TERM = 8;
  private static final int HAS_TERM_ERROR = 16;

  private BlockCodec() {}

  static byte[] encode(Block block) {
    int room = (4 * Double.BYTES + 1) * block.size();
    for (int r = block.first(); r < block.end(); r++) {
      room += block.status(r) == Status.FAILED ? Integer.BYTES + 3 * block.cause(r).length() : 0;
    }
    ByteBuffer out = ByteBuffer.allocate(room).order(ByteOrder.LITTLE_ENDIAN);
    out.position((Double.BYTES + 1) * block.size());
    String last = "";
    for (int i = 0; i < block.size(); i++) {
      int r = block.first() + i;
      Reading value = block.reading(r);
      Reading term = block.term(r);
      int flags = STATUSES.indexOf(block.status(r));
      if (block.status(r) == Status.FAILED) {
        byte[] cause = block.cause(r).getBytes(UTF_8);
        if (block.cause(r).equals(last)) {
          out.putInt(AS_BEFORE);
        } else {
          out.putInt(cause.length).put(cause);
        }
        last = block.cause(r);
      }
      if (value.error() != Block.assumedError(value.value(), block.status(r))) {
        flags |= HAS_ERROR;
        out.putDouble(value.error());
      }
      if (!term.sameAs(value)) {
        flags |= HAS_TERM;
        out.putDouble(term.value());
        if (term.error() > 0) {
          flags |= HAS_TERM_ERROR;
          out.putDouble(term.error());
        }
      }
      out.putDouble(Double.BYTES * i, value.value());
      out.put(Double.BYTES * block.size() + i, (byte) flags);
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  static Block decode(Cell cell, int first, int count, byte[] data) {
    ByteBuffer in = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
    in.position((Double.BYTES + 1) * count);
    Block block = new Block(cell, first, count);
    String cause = "";
    for (int i = 0; i < count; i++) {
      int flags = data[Double.BYTES * count + i];
      Status status = STATUSES.get(flags & STATUS_BITS);
      int length = status == Status.FAILED ? in.getInt() : AS_BEFORE;
      if (length != AS_BEFORE) {
        cause = new String(data, in.position(), length, UTF_8);
        in.position(in.position() + length);
      }
      double number = in.getDouble(Double.BYTES * i);
      double error = (flags & HAS_ERROR) != 0 ? in.getDouble() : Block.assumedError(number, status);
      Reading value = new Reading(number, error);
      Reading term =
          (flags & HAS_TERM) != 0
              ? new Reading(in.getDouble(), (flags & HAS_TERM_ERROR) != 0 ? in.getDouble() : 0)
              : value;
      block.add(value, term, status, status == Status.FAILED ? cause : "");
    }
    return block;
  }
}
