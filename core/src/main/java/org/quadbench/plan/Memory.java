package org.quadbench.plan;

import org.quadbench.numerics.Decimal;
import org.quadbench.spi.BadInput;

/** Refuses work that cannot fit in the heap, before it starts. */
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

  static String text(double bytes) {
    return bytes < 1e9
        ? Decimal.of(Math.ceil(bytes / 1e6)) + " MB"
        : Decimal.of(bytes / 1e9, 3) + " GB";
  }
}
