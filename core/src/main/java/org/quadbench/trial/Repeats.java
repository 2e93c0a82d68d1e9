package org.quadbench.trial;

import java.util.Arrays;
import java.util.Optional;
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
    int[] table = new int[Integer.highestOneBit(n) * 4];
    int shift = Long.numberOfLeadingZeros(table.length - 1);
    Reals[] axes = nodes.at(Precision.DOUBLE).axes().toArray(new Reals[0]);
    double[][] points = new double[n][];
    int[] kept = new int[n];
    int count = 0;
    for (int i = 0; i < n; i++) {
      double[] x = new double[axes.length];
      for (int axis = 0; axis < x.length; axis++) {
        x[axis] = axes[axis].at(i);
      }
      x = values.isPresent() ? values.get().representative(x) : x;
      long hash = 0;
      for (int axis = 0; axis < x.length; axis++) {
        x[axis] += 0.0; // −0 is 0
        hash =
            (Long.rotateLeft(hash, 29) + Long.rotateLeft(Double.doubleToRawLongBits(x[axis]), 32))
                * 0x9E3779B97F4A7C15L;
      }
      points[i] = x;
      // Open addressing: the table holds positions plus one.
      int slot = (int) (hash >>> shift);
      while (table[slot] != 0 && !Arrays.equals(points[table[slot] - 1], x)) {
        slot = (slot + 1) & (table.length - 1);
      }
      if (table[slot] == 0) {
        table[slot] = i + 1;
        kept[count++] = i;
      }
    }
    return Arrays.copyOf(kept, count);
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
