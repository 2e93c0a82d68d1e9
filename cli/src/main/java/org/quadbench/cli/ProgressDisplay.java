package org.quadbench.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.quadbench.engine.Progress;

/** A bar with the time left on a terminal, and a plain line now and then in a pipe or a log. */
final class ProgressDisplay implements Progress, AutoCloseable {
  private static final int BAR = 10;
  private static final int LINE = 79;

  private final PrintWriter err;
  private final boolean terminal;
  private final LongSupplier nanos;
  private long start;
  private double startFraction;
  private long lastTotal = -1;
  private double lastFraction;
  private double nextLine;
  private boolean drawn;

  ProgressDisplay(PrintWriter err, boolean terminal, LongSupplier nanos) {
    this.err = err;
    this.terminal = terminal;
    this.nanos = nanos;
  }

  static ProgressDisplay on(PrintWriter err) {
    return new ProgressDisplay(err, standardErrorIsTerminal(), System::nanoTime);
  }

  @Override
  public void update(long done, long total, double fraction) {
    // A command may have several stages, such as a rule's nodes and then its weights.
    if (total != lastTotal || (total == 1 && fraction < lastFraction)) {
      start = nanos.getAsLong();
      startFraction = fraction;
      nextLine = 0;
    }
    lastTotal = total;
    lastFraction = fraction;
    double seconds = (double) (nanos.getAsLong() - start) / 1e9;
    double gained = fraction - startFraction;
    String state = String.format(Locale.ROOT, "%,d of %,d trials, ", done, total);
    state += (int) (100 * fraction) + "% of the work";
    if (done == total) {
      state += ", in " + duration(seconds);
    } else if (gained > 0) {
      state += ", " + duration(seconds * (1 - fraction) / gained) + " left";
    } else if (seconds >= 1) {
      state += ", for " + duration(seconds) + " so far";
    }
    if (terminal && done < total) {
      int full = (int) (BAR * fraction);
      draw("[" + "#".repeat(full) + "-".repeat(BAR - full) + "] " + state);
    } else if (total > 0 && (done == total || seconds >= nextLine)) {
      close();
      err.println(state);
      // Ever rarer, so that a week's log stays short.
      nextLine = seconds + Math.min(600, Math.max(5, seconds / 5));
    }
  }

  @Override
  public void note(String line) {
    close();
    err.println(line);
    err.flush();
  }

  /** Takes the bar away. */
  @Override
  public void close() {
    if (drawn) {
      draw("");
      drawn = false;
    }
  }

  private void draw(String line) {
    err.print("\r" + " ".repeat(LINE) + "\r" + line.substring(0, Math.min(LINE, line.length())));
    err.flush();
    drawn = true;
  }

  private static String duration(double seconds) {
    long s = (long) Math.ceil(seconds);
    if (s < 60) {
      return s + " s";
    }
    return s < 3600 ? s / 60 + " min " + s % 60 + " s" : s / 3600 + " h " + s / 60 % 60 + " min";
  }

  /** Java can only tell this of standard input and output together, so POSIX's test is asked. */
  private static boolean standardErrorIsTerminal() {
    try {
      ProcessBuilder test = new ProcessBuilder("test", "-t", "2");
      return test.redirectError(ProcessBuilder.Redirect.INHERIT).start().onExit().join().exitValue()
          == 0;
    } catch (IOException e) {
      // Windows has no such program, and gets plain lines.
      return false;
    }
  }
}
