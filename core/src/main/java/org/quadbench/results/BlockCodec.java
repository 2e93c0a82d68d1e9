package org.quadbench.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quadbench.spi.Status;
import org.quadbench.statistics.Observation;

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

  static byte[] encode(List<Observation> trials) {
    int count = trials.size();
    int room = (4 * Double.BYTES + 1) * count;
    for (Observation trial : trials) {
      room += trial.failed() ? Integer.BYTES + 3 * trial.cause().length() : 0;
    }
    ByteBuffer out = ByteBuffer.allocate(room).order(ByteOrder.LITTLE_ENDIAN);
    out.position((Double.BYTES + 1) * count);
    String last = "";
    for (int i = 0; i < count; i++) {
      Observation trial = trials.get(i);
      int flags = STATUSES.indexOf(trial.status());
      if (trial.failed()) {
        byte[] cause = trial.cause().getBytes(UTF_8);
        if (trial.cause().equals(last)) {
          out.putInt(AS_BEFORE);
        } else {
          out.putInt(cause.length).put(cause);
        }
        last = trial.cause();
      }
      if (trial.error() != assumedError(trial.value(), trial.status())) {
        flags |= HAS_ERROR;
        out.putDouble(trial.error());
      }
      if (trial.hasCompanion()) {
        flags |= HAS_TERM;
        out.putDouble(trial.term());
        if (trial.termError() > 0) {
          flags |= HAS_TERM_ERROR;
          out.putDouble(trial.termError());
        }
      }
      out.putDouble(Double.BYTES * i, trial.value()).put(Double.BYTES * count + i, (byte) flags);
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  static List<Observation> decode(int first, int count, byte[] data) {
    ByteBuffer in = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
    in.position((Double.BYTES + 1) * count);
    List<Observation> trials = new ArrayList<>(count);
    String last = "";
    for (int i = 0; i < count; i++) {
      int flags = data[Double.BYTES * count + i];
      Status status = STATUSES.get(flags & STATUS_BITS);
      int length = status == Status.FAILED ? in.getInt() : AS_BEFORE;
      if (length != AS_BEFORE) {
        last = new String(data, in.position(), length, UTF_8);
        in.position(in.position() + length);
      }
      double value = in.getDouble(Double.BYTES * i);
      double error = (flags & HAS_ERROR) != 0 ? in.getDouble() : assumedError(value, status);
      boolean hasTerm = (flags & HAS_TERM) != 0;
      double term = hasTerm ? in.getDouble() : value;
      double termError = (flags & HAS_TERM_ERROR) != 0 ? in.getDouble() : hasTerm ? 0 : error;
      String cause = status == Status.FAILED ? last : "";
      trials.add(new Observation(first + i, status, value, error, term, termError, cause));
    }
    return trials;
  }

  /** The error where none is recorded: rounding may have taken every digit. */
  private static double assumedError(double value, Status status) {
    return switch (status) {
      case OK -> 0;
      case ROUNDING -> Math.abs(value) + Double.MIN_VALUE;
      case UNRESOLVED, FAILED -> Double.POSITIVE_INFINITY;
    };
  }
}
