package org.quadbench.trial;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.quadbench.numerics.PointTable;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;

/** Finds nodes that coincide, or nearly do. */
final class Repeats {
  private Repeats() {}

  /** The positions of the nodes that the kernel can tell from all earlier ones. */
  static int[] distinct(Kernel kernel, Nodes nodes) {
    Optional<KernelValues> values = kernel.find(Capability.VALUES);
    int n = nodes.size();
    double[][] axes = representatives(values, nodes);
    int[] kept = new int[n];
    int rising = 1;
    for (double[] first = axes[0]; rising < n && first[rising - 1] < first[rising]; rising++) {
      kept[rising] = rising;
    }
    if (rising == n) {
      return kept;
    }
    PointTable table = new PointTable(axes);
    int count = 0;
    for (int i = 0; i < n; i++) {
      if (table.add(i) == i) {
        kept[count++] = i;
      }
    }
    return Arrays.copyOf(kept, count);
  }

  /** By axis. */
  private static double[][] representatives(Optional<KernelValues> values, Nodes nodes) {
    List<Reals> given = nodes.at(Precision.DOUBLE).axes();
    double[][] axes = new double[given.size()][];
    Arrays.setAll(axes, a -> given.get(a).toDoubles());
    if (values.isPresent()) {
      KernelValues kernel = values.get();
      double[] x = new double[axes.length];
      for (int i = 0; i < axes[0].length; i++) {
        for (int a = 0; a < x.length; a++) {
          x[a] = axes[a][i];
        }
        double[] chosen = kernel.representative(x);
        for (int a = 0; a < x.length; a++) {
          axes[a][i] = chosen[a];
        }
      }
    }
    return axes;
  }

  /** The least difference between unequal coordinates on one axis, or from zero. */
  static double leastGap(Nodes nodes) {
    double least = Double.POSITIVE_INFINITY;
    for (Reals axis : nodes.at(Precision.DOUBLE).axes()) {
      double[] x = Arrays.copyOf(axis.toDoubles(), axis.size() + 1);
      Arrays.sort(x);
      for (int i = 1; i < x.length; i++) {
        least = x[i] > x[i - 1] ? Math.min(least, x[i] - x[i - 1]) : least;
      }
    }
    return least;
  }
}
