package org.quadbench.results;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quadbench.spi.BadInput;

/** Part {@code index}, counted from 1, of a suite that is cut into {@code count}. */
public record Shard(int index, int count) {
  /** The suite in one piece. */
  public static final Shard WHOLE = new Shard(1, 1);

  private static final int MOST = 100_000;

  /** Refuses an index outside 1, …, count. */
  public Shard {
    if (index < 1 || index > count || count > MOST) {
      throw mistake(index + "/" + count);
    }
  }

  /** Reads {@code I/N}. */
  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("\\s*(\\d{1,9})\\s*/\\s*(\\d{1,9})\\s*").matcher(text);
    if (!parts.matches()) {
      throw mistake(text);
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** As typed: {@code 2/3}. */
  public String text() {
    return index + "/" + count;
  }

  private static BadInput mistake(String text) {
    return BadInput.of(
        "--shard must be I/N, with I from 1 to N and N at most %d, not '%s'", MOST, text);
  }
}
