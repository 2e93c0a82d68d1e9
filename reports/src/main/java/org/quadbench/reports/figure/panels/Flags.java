package org.quadbench.reports.figure.panels;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.panels.Trace.Stop;
import org.quadbench.reports.figure.style.Entry;
import org.quadbench.reports.figure.style.Flag;

/**
 * The marks of all doubtful values in a panel: at the value if it has a place, else along an edge.
 */
final class Flags {
  /** Series beyond this many share lanes. */
  private static final int MOST_LANES = 6;

  private final List<Layer> inPlace = new ArrayList<>();
  private final List<Panel.Stray> strays = new ArrayList<>();
  private final Set<Flag> used = EnumSet.noneOf(Flag.class);

  Flags(List<Trace> traces, Extent x, Extent y) {
    int[] lanes = new int[2];
    for (Trace trace : traces) {
      Map<Flag, List<Xy>> placed = new EnumMap<>(Flag.class);
      int[] taken = lanes.clone();
      for (Stop stop : trace.stops()) {
        for (Flag flag : trace.flags(stop, x, y)) {
          used.add(flag);
          if (trace.placed(stop, x, y)) {
            placed
                .computeIfAbsent(flag, key -> new ArrayList<>())
                .add(new Xy(stop.x(), trace.y(stop)));
          } else {
            int edge = trace.y(stop) == Double.POSITIVE_INFINITY ? 1 : 0;
            lanes[edge] = taken[edge] + 1;
            double at = x.admits(stop.x()) ? stop.x() : Double.NaN;
            strays.add(
                new Panel.Stray(
                    at, edge == 1, taken[edge] % MOST_LANES, flag.symbol(trace.style().colour())));
          }
        }
      }
      placed.forEach(
          (flag, points) ->
              inPlace.add(
                  new Layer.Scatter(trace.name(), points, flag.symbol(trace.style().colour()))));
    }
  }

  List<Layer> inPlace() {
    return inPlace;
  }

  List<Panel.Stray> strays() {
    return strays;
  }

  List<Entry> entries() {
    return used.stream().map(Flag::entry).toList();
  }
}
