package org.quadbench.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.measure.CubeMap;
import org.quadbench.vocabulary.RankOneLattice;

/**
 * Integrals against any measure, by randomly shifted lattices whose spread gives the tolerance. It
 * adapts to the integrand: about 1e-9 for a smooth one on a line, and 1e-2 for a jump in a plane.
 */
final class Cubature {
  /** Unequal sizes, so that a jump does not fall at the same place in the cells of all. */
  private static final int[] SIZES = {1009, 1013, 1019, 1021, 1031, 1033, 1039, 1049, 1051, 1061};

  private static final Map<Measure, Cubature> KNOWN = new ConcurrentHashMap<>();

  private final Nodes nodes;

  /** Those of each lattice. */
  private final List<Reals> weights = new ArrayList<>();

  private Cubature(Measure measure) {
    Rng rng = Rng.keyed("cubature");
    CubeMap map = measure.cubeMap();
    List<double[]> points = new ArrayList<>();
    for (int size : SIZES) {
      // The golden ratio gives the best lattices in a plane; further axes are left to chance.
      Stream<Integer> golden = Stream.of(1, (int) Math.round(size * (Math.sqrt(5) - 1) / 2));
      Stream<Integer> z = Stream.concat(golden, Stream.generate(() -> 1 + rng.nextInt(size - 1)));
      Nodes rule =
          new RankOneLattice(size, z.limit(map.cubeDimension()).toList()).shifted(map, rng);
      IntStream.range(0, size).mapToObj(rule::point).forEach(points::add);
      weights.add(rule.weights(Precision.DOUBLE).orElseThrow().times(1.0 / size));
    }
    nodes = Nodes.of(points.toArray(double[][]::new));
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
    for (int k = 0, from = 0; k < SIZES.length; from += SIZES[k++]) {
      Reals terms = weights.get(k).times(values.slice(from, from + SIZES[k]));
      sums[k] = terms.sum().at(0);
      size += terms.abs().sum().at(0) / SIZES.length;
    }
    double mean = Arrays.stream(sums).sum() / sums.length;
    double squares = Arrays.stream(sums).map(sum -> (sum - mean) * (sum - mean)).sum();
    double standardError = Math.sqrt(squares / (sums.length - 1) / sums.length);
    Check.requireClose(what, claimed, mean, 12 * standardError + 1e-9 * size);
  }
}
