package org.quadbench.reports.figure.panels;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.quadbench.reports.figure.panels.Layer.Xy;
import org.quadbench.reports.figure.style.Flag;
import org.quadbench.reports.figure.style.Symbol;

/**
 * The marks of all doubtful values in a panel.
 *
 * @param inPlace those at their values
 * @param strays those along an edge, for values without a place
 * @param used the flags that the legend must explain
 */
record Flags(List<Layer> inPlace, List<Panel.Stray> strays, Set<Flag> used) {
  /** Series beyond this many share lanes. */
  private static final int MOST_LANES = 6;

  static Flags of(List<Trace> traces, Extent x, Extent y) {
    Flags flags = new Flags(new ArrayList<>(), new ArrayList<>(), EnumSet.noneOf(Flag.class));
    int[] lanes = new int[2];
    for (Trace trace : traces) {
      ListMultimap<Symbol, Xy> placed = LinkedListMultimap.create();
      int[] taken = lanes.clone();
      for (Stop stop : trace.stops()) {
        for (Flag flag : stop.flags(x, y)) {
          flags.used.add(flag);
          Symbol symbol = flag.symbol(trace.style().colour());
          if (stop.placed(x, y)) {
            placed.put(symbol, stop.at());
          } else {
            int edge = stop.above(y) ? 1 : 0;
            lanes[edge] = taken[edge] + 1;
            double at = x.admits(stop.x()) ? stop.x() : Double.NaN;
            flags.strays.add(new Panel.Stray(at, edge, taken[edge] % MOST_LANES, symbol));
          }
        }
      }
      flags.inPlace.addAll(Layer.Scatter.of(trace.name(), placed));
    }
    return flags;
  }
}
