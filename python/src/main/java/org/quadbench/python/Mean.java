package org.quadbench.python;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.measure.Atoms;
import org.quadbench.spi.measure.CubeMap;
import org.quadbench.vocabulary.RankOneLattice;

/**
 * What the values of a function f show of its mean under a measure.
 *
 * @param margin how far the true mean can be from the value; infinite if the values do not tell
 * @param magnitude the mean of |f|
 */
record Mean(double value, double margin, double magnitude) {
  /**
   * The sizes N and multipliers a of Korobov lattices, with the points i·(1, a, a², …)/N mod 1.
   * Each a is the best of 700 over dimensions 2 to 12. The sizes are distinct primes, so that the
   * lattices do not share an error, even at a jump.
   */
  private static final int[] SIZES = {
    7001, 7151, 7307, 7451, 7603, 7753, 7901, 8053, 8209, 8353, 8501, 8663, 8803, 8951, 9103, 9257
  };

  private static final int[] MULTIPLIERS = {
    2698, 3323, 3181, 1627, 1221, 2795, 2771, 3327, 3743, 1543, 3875, 3232, 2367, 3674, 2046, 1240
  };

  private static final int MOST_LATTICE_AXES = 32;

  private static final int DRAWS = 4096;

  /** A margin is trusted only if no node has more than this share of the variance. */
  private static final double DOMINANT = 0.05;

  /** A sum over the atoms, if there are any; else from shifted lattices, or else from draws. */
  static Mean of(Function<Nodes, double[]> f, Measure measure) {
    Optional<Atoms> atoms = measure.find(Atoms.class);
    if (atoms.isPresent()) {
      Precision wide = Precision.DOUBLE_DOUBLE;
      Reals terms = wide.of(inBlocks(f, atoms.get())).times(wide.of(atoms.get().masses()));
      return new Mean(terms.sum().at(0), 0, terms.abs().sum().at(0));
    }
    Rng rng = Rng.keyed("probes");
    Optional<CubeMap> cube =
        measure.find(CubeMap.class).filter(map -> map.cubeDimension() <= MOST_LATTICE_AXES);
    if (cube.isEmpty()) {
      double[] values = f.apply(Nodes.ofAxes(measure.domain().draw(DRAWS, rng)));
      return ofRule(Precision.DOUBLE.of(values), Precision.DOUBLE.fill(DRAWS, 1));
    }
    List<Reals> values = new ArrayList<>();
    List<Reals> weights = new ArrayList<>();
    double[] means = new double[SIZES.length];
    for (int k = 0; k < means.length; k++) {
      Nodes rule =
          korobov(SIZES[k], MULTIPLIERS[k], cube.get().cubeDimension()).shifted(cube.get(), rng);
      values.add(Precision.DOUBLE.of(f.apply(rule)));
      weights.add(rule.weights(Precision.DOUBLE).orElseThrow());
      means[k] = ofRule(values.get(k), weights.get(k)).value;
    }
    Mean all = ofRule(Reals.concat(values), Reals.concat(weights));
    // The lattices err independently and without bias. Five times their range is some 70 standard
    // errors.
    double margin = 5 * (Doubles.max(means) - Doubles.min(means));
    return margin < all.margin && Double.isFinite(all.margin)
        ? new Mean(all.value, margin, all.magnitude)
        : all;
  }

  /** Σ w f / Σ w, give or take ten times the standard error that independent nodes would have. */
  private static Mean ofRule(Reals f, Reals w) {
    double mass = w.wideSum().at(0);
    double mean = w.times(f).wideSum().at(0) / mass;
    Reals squares = f.plus(-mean).times(w).square();
    double variance = squares.sum().at(0);
    double magnitude = w.dot(f.abs()).at(0) / mass;
    boolean trusted = Doubles.max(squares.toDoubles()) < DOMINANT * variance;
    return new Mean(
        mean, trusted ? 10 * Math.sqrt(variance) / mass : Double.POSITIVE_INFINITY, magnitude);
  }

  private static RankOneLattice korobov(int n, int a, int dimension) {
    return new RankOneLattice(n, Stream.iterate(1, z -> z * a % n).limit(dimension).toList());
  }

  private static double[] inBlocks(Function<Nodes, double[]> f, Atoms atoms) {
    return Lists.partition(IntStream.range(0, atoms.size()).boxed().toList(), DRAWS).stream()
        .map(block -> Nodes.of(block.stream().map(atoms::point).toArray(double[][]::new)))
        .flatMapToDouble(nodes -> Arrays.stream(f.apply(nodes)))
        .toArray();
  }
}
