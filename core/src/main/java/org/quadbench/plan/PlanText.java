package org.quadbench.plan;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.quadbench.report.Columns;

/** A plan in words, as {@code check} prints it. */
public final class PlanText {
  private static final int LONGEST_TARGET = 60;

  private PlanText() {}

  /** The totals, a line for each series, and what is skipped. */
  public static String of(Plan plan) {
    StringBuilder text = new StringBuilder(plan.title()).append('\n');
    text.append(
        String.format(
            Locale.ROOT,
            "%d series, %d trials, seed %d; the largest trial needs about %s of memory\n\n",
            plan.series().size(),
            plan.trials(),
            plan.seed(),
            Memory.text(plan.bytes())));
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("kernel", "method", "target", "metric", "N", "repetitions"));
    for (Series series : plan.series()) {
      SortedMap<Integer, Integer> sizes = series.repetitions();
      rows.add(
          List.of(
              series.kernel().choice().text(),
              series.label(),
              Ascii.truncate(series.target().text(), LONGEST_TARGET, "…"),
              series.metric().choice().text(),
              range(sizes.firstKey(), sizes.lastKey())
                  + (sizes.size() > 1 ? " (" + sizes.size() + " sizes)" : ""),
              range(Collections.min(sizes.values()), Collections.max(sizes.values()))));
    }
    text.append(Columns.align(rows));
    return plan.skips().isEmpty()
        ? text.toString()
        : text.append('\n').append(skips(plan)).toString();
  }

  /** A line for each skip, with its reason. */
  public static String skips(Plan plan) {
    return plan.skips().stream()
        .map(skip -> "skipped " + skip.what() + ": " + skip.reason() + "\n")
        .collect(Collectors.joining());
  }

  private static String range(int least, int most) {
    return least == most ? Integer.toString(least) : least + "-" + most;
  }
}
