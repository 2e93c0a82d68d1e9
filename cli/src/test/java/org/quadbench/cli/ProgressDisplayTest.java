package org.quadbench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressDisplayTest {
  private long nanos;

  private String shown(boolean terminal) {
    StringWriter text = new StringWriter();
    try (ProgressDisplay display =
        new ProgressDisplay(new PrintWriter(text), terminal, () -> nanos)) {
      for (int second : new int[] {0, 1, 30, 31, 120}) {
        nanos = second * 1_000_000_000L;
        display.update(10L * second, 1200, second / 120.0);
      }
    }
    return text.toString();
  }

  @Test
  void aPipeGetsAFewPlainLines() {
    assertEquals(
        List.of(
            "0 of 1,200 trials, 0% of the work",
            "300 of 1,200 trials, 25% of the work, 1 min 30 s left",
            "1,200 of 1,200 trials, 100% of the work, in 2 min 0 s"),
        shown(false).lines().toList());
  }

  @Test
  void eachStageOfALongTrialHasItsOwnTimeLeft() {
    StringWriter text = new StringWriter();
    try (ProgressDisplay display = new ProgressDisplay(new PrintWriter(text), false, () -> nanos)) {
      for (double fraction : new double[] {0.5, 0.75, 0.125, 0.125, 0.25}) {
        display.update(0, 1, fraction);
        nanos += 10_000_000_000L;
      }
    }
    assertEquals(
        List.of(
            "50% of the work",
            "75% of the work, 10 s left",
            "12% of the work",
            "12% of the work, for 10 s so far",
            "25% of the work, 2 min 0 s left"),
        text.toString().replace("0 of 1 trials, ", "").lines().toList());
  }

  @Test
  void aTerminalGetsABarThatEndsAsOneLine() {
    String text = shown(true);
    assertTrue(
        text.contains("\r[##--------] 300 of 1,200 trials, 25% of the work, 1 min 30 s left\r"));
    assertEquals(text.length() - 1, text.indexOf('\n'));
  }
}
