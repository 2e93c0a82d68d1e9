package org.quadbench.input;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Searches text eight bytes at a time. Subtracting c from every byte of a word sets the top bit of
 * the first byte that is below c; a borrow spoils only the bytes after it.
 */
final class ByteSearch {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long TOPS = 0x8080808080808080L;

  private ByteSearch() {}

  /** The first byte that is below the bound or is not ASCII; {@code to} if there is none. */
  static int below(int bound, byte[] text, int from, int to) {
    return find(0, bound, text, from, to);
  }

  /** The first byte that is this mark or is not ASCII; {@code to} if there is none. */
  static int equalTo(char mark, byte[] text, int from, int to) {
    return find(mark, 1, text, from, to);
  }

  /** The number that the eight bytes from here on spell, or −1 unless all are digits. */
  static long eightDigits(byte[] text, int at) {
    long word = (long) WORDS.get(text, at) - '0' * ONES;
    if ((((word + (0x80 - 10) * ONES) | word) & TOPS) != 0) {
      return -1;
    }
    // Neighbours are joined: digits to pairs, pairs to fours, and those to all eight.
    word = (10 * word + (word >>> 8)) & 0x00ff00ff00ff00ffL;
    word = (100 * word + (word >>> 16)) & 0x0000ffff0000ffffL;
    return (10_000 * word + (word >>> 32)) & 0xffffffffL;
  }

  private static int find(int flipped, int bound, byte[] text, int from, int to) {
    int at = from;
    for (; at + 8 <= to; at += 8) {
      long word = (long) WORDS.get(text, at) ^ (flipped * ONES);
      long found = ((word - bound * ONES) | word) & TOPS;
      if (found != 0) {
        return at + Long.numberOfTrailingZeros(found) / 8;
      }
    }
    while (at < to && (text[at] ^ flipped) >= bound) {
      at++;
    }
    return at;
  }
}
