package org.quadbench.plan;

import org.quadbench.numerics.Decimal;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Limits;

/** Refuses work that cannot fit in the heap or would not end, before it starts. */
public final class Memory {
  /** The heap that the program needs beside its trials, in bytes. */
  private static final double OVERHEAD = 32e6;

  private Memory() {}

  /** Throws {@link BadInput} if a trial of this many bytes cannot fit in this heap. */
  public static void require(String what, double bytes, long heap) {
    if (bytes + OVERHEAD > heap) {
      throw BadInput.of(
          "%s needs about %s of memory, and Java may use %s. Lower N, or raise the limit with JAVA_OPTS=-Xmx%dg on a machine that has that much.",
          what,
          text(bytes + OVERHEAD),
          text((double) heap),
          (long) Math.ceil(1.25 * (bytes + OVERHEAD) / 1e9));
    }
  }

  /** Returns n, or throws {@link BadInput} if it is past the limit for a trial of this work. */
  public static int requireTime(String what, int n, double operations) {
    if (n > Limits.DENSE_SIZE && operations > Limits.OPERATIONS) {
      throw BadInput.of(
          "%s would take %s operations a trial at N = %d. Above N = %d the limit is %s.",
          what, Decimal.of(operations, 2), n, Limits.DENSE_SIZE, Decimal.of(Limits.OPERATIONS));
    }
    return n;
  }

  static String text(double bytes) {
    return bytes < 1e9
        ? Decimal.of(Math.ceil(bytes / 1e6)) + " MB"
        : Decimal.of(bytes / 1e9, 3) + " GB";
  }
}
