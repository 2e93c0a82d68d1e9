package org.quadbench.samplers.compression;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.spi.Measure;
import org.quadbench.spi.measure.Atoms;

/** Independent draws from a measure, by axis, with the share of the draws that each point has. */
final class EmpiricalMeasure {
  private final double[][] axes;
  private final double[] masses;

  private EmpiricalMeasure(double[][] axes, double[] masses) {
    this.axes = axes;
    this.masses = masses;
  }

  /** The draws by axis. */
  static double[][] draws(Measure measure, int count, Rng rng) {
    double[][] axes = new double[measure.dimension()][count];
    for (int j = 0; j < count; j++) {
      double[] x = measure.draw(rng);
      for (int a = 0; a < x.length; a++) {
        axes[a][j] = x[a];
      }
    }
    return axes;
  }

  /** The draws in their order, where an atom that comes again only gains mass. */
  static EmpiricalMeasure merged(Measure measure, int count, Rng rng) {
    Optional<Atoms> atoms = measure.find(Atoms.class);
    if (atoms.isEmpty()) {
      double[] masses = new double[count];
      Arrays.fill(masses, 1.0 / count);
      return new EmpiricalMeasure(draws(measure, count, rng), masses);
    }
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    for (int j = 0; j < count; j++) {
      counts.merge(atoms.get().drawIndex(rng), 1, Integer::sum);
    }
    return new EmpiricalMeasure(
        KernelRows.select(atoms.get().axes(), counts.keySet().stream().mapToInt(i -> i).toArray()),
        counts.values().stream().mapToDouble(times -> (double) times / count).toArray());
  }

  /** The most points that so many draws are merged to. */
  static double mostDistinct(Measure measure, double count) {
    return Math.min(count, measure.find(Atoms.class).map(Atoms::size).orElse(Integer.MAX_VALUE));
  }

  int size() {
    return masses.length;
  }

  double[][] axes() {
    return axes;
  }

  double[] masses() {
    return masses;
  }
}
