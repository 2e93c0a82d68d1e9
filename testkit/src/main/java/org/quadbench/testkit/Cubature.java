package org.quadbench.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;

/**
 * Integrals against any measure, by randomly shifted lattices whose spread gives the tolerance. It
 * adapts to the integrand: about 1e-9 for a smooth one on a line, and 1e-2 for a jump in a plane.
 */
final class Cubature {
  /** Unequal sizes, so that a jump does not fall at the same place in the cells of all. */
  private static final int[] SIZES = {1009, 1013, 1019, 1021, 1031, 1033, 1039, 1049, 1051, 1061};

  private static final Map<Measure, Cubature> KNOWN = new ConcurrentHashMap<>();

  private final Nodes nodes;
  private final double[] weights;

  private Cubature(Measure measure) {
    Rng rng = Rng.keyed("cubature");
    int dimension = measure.dimension();
    List<double[]> points = new ArrayList<>();
    DoubleStream.Builder masses = DoubleStream.builder();
    for (int size : SIZES) {
      double[] shift = DoubleStream.generate(rng::uniform).limit(dimension).toArray();
      long[] generator = new long[dimension];
      Arrays.setAll(
          generator,
          a ->
              a == 0
                  ? 1
                  : a == 1 ? Math.round(size * (Math.sqrt(5) - 1) / 2) : 1 + rng.nextInt(size - 1));
      for (int i = 0; i < size; i++) {
        double[] u = new double[dimension];
        double mass = 1.0 / size;
        for (int a = 0; a < dimension; a++) {
          double v = ((double) (i * generator[a] % size) / size + shift[a]) % 1;
          // v − sin(2πv)/2π makes integrands periodic; in more dimensions its weights vary too
          // much.
          u[a] = dimension > 3 ? v : v - StrictMath.sin(2 * Math.PI * v) / (2 * Math.PI);
          u[a] = Math.max(0x1p-53, Math.min(1 - 0x1p-53, u[a]));
          mass *= dimension > 3 ? 1 : 1 - StrictMath.cos(2 * Math.PI * v);
        }
        points.add(measure.fromCube(u));
        masses.add(mass);
      }
    }
    nodes = Nodes.of(points.toArray(double[][]::new));
    weights = masses.build().toArray();
  }

  static Cubature of(Measure measure) {
    return KNOWN.computeIfAbsent(measure, Cubature::new);
  }

  Nodes nodes() {
    return nodes;
  }

  Points points() {
    return nodes.at(Precision.DOUBLE);
  }

  /** Requires that the function with these values at the points has the claimed integral. */
  void require(String what, double claimed, Reals values) {
    double[] sums = new double[SIZES.length];
    double size = 0;
    for (int lattice = 0, i = 0; lattice < SIZES.length; lattice++) {
      for (int end = i + SIZES[lattice]; i < end; i++) {
        sums[lattice] += weights[i] * values.at(i);
        size += weights[i] * Math.abs(values.at(i)) / SIZES.length;
      }
    }
    double mean = Arrays.stream(sums).sum() / sums.length;
    double squares = Arrays.stream(sums).map(sum -> (sum - mean) * (sum - mean)).sum();
    double standardError = Math.sqrt(squares / (sums.length - 1) / sums.length);
    Check.requireClose(what, claimed, mean, 12 * standardError + 1e-9 * size);
  }
}
