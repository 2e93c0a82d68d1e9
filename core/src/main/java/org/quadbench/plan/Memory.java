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
      throw new BadInput(
          what
              + " needs about "
              + text(bytes + OVERHEAD)
              + " of memory, and Java may use "
              + text((double) heap)
              + ". Lower N, or raise the limit with JAVA_OPTS=-Xmx"
              + (long) Math.ceil(1.25 * (bytes + OVERHEAD) / 1e9)
              + "g on a machine that has that much.");
    }
  }

  /** Returns n, or throws {@link BadInput} if it is past the limit for a trial of this work. */
  public static int requireTime(String what, int n, double operations) {
    if (n > Limits.DENSE_SIZE && operations > Limits.OPERATIONS) {
      throw new BadInput(
          what
              + " would take "
              + Decimal.of(operations, 2)
              + " operations a trial at N = "
              + n
              + ". Above N = "
              + Limits.DENSE_SIZE
              + " the limit is "
              + Decimal.of(Limits.OPERATIONS)
              + ".");
    }
    return n;
  }

  static String text(double bytes) {
    return bytes < 1e9
        ? Decimal.of(Math.ceil(bytes / 1e6)) + " MB"
        : Decimal.of(bytes / 1e9, 3) + " GB";
  }
}
