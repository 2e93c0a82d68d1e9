package org.quadbench.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.quadbench.report.Report;

/** The combinations that cannot work, grouped over sizes, targets and kernels. */
final class Skips {
  private static final int MOST_LISTED = 6;

  /** Reasons that differ only in their numbers, as they do from size to size, are one case. */
  private record Case(String what, String kernel, String target, String wording) {}

  private record Found(String reason, BitSet sizes) {}

  private record Group(String what, String kernel, String sizes, String reason) {}

  private final Map<Case, Found> cases = new LinkedHashMap<>();

  /**
   * Records a skip.
   *
   * @param target empty if it holds for every target
   * @param n 0 if it holds at every size
   */
  void add(String what, String kernel, String target, int n, String reason) {
    Case key = new Case(what, kernel, target, reason.replaceAll("\\d+", "#"));
    cases.computeIfAbsent(key, unused -> new Found(reason, new BitSet())).sizes().set(n);
  }

  List<Report.Skip> list() {
    Map<Group, List<String>> targets = new LinkedHashMap<>();
    cases.forEach(
        (key, found) ->
            targets
                .computeIfAbsent(
                    new Group(key.what(), key.kernel(), sizes(found.sizes()), found.reason()),
                    unused -> new ArrayList<>())
                .add(key.target()));
    Map<Report.Skip, List<String>> kernels = new LinkedHashMap<>();
    targets.forEach(
        (group, names) -> {
          String what =
              group.what() + (names.contains("") ? "" : " for " + some(names)) + group.sizes();
          kernels
              .computeIfAbsent(new Report.Skip(what, group.reason()), unused -> new ArrayList<>())
              .add(group.kernel());
        });
    List<Report.Skip> skips = new ArrayList<>();
    kernels.forEach(
        (skip, names) ->
            skips.add(new Report.Skip(skip.what() + " on " + some(names), skip.reason())));
    return skips;
  }

  private static String sizes(BitSet sizes) {
    if (sizes.get(0)) {
      return "";
    }
    List<String> runs = new ArrayList<>();
    for (int from = sizes.nextSetBit(0); from >= 0; ) {
      int end = sizes.nextClearBit(from);
      runs.add(end == from + 1 ? Integer.toString(from) : from + "-" + (end - 1));
      from = sizes.nextSetBit(end);
    }
    return " at N = " + some(runs);
  }

  private static String some(Collection<String> names) {
    String first = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    return names.size() > MOST_LISTED
        ? first + " and " + (names.size() - MOST_LISTED) + " more"
        : first;
  }
}
