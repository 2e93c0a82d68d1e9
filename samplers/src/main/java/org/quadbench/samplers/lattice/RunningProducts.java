package org.quadbench.samplers.lattice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.fourier.Correlator;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.samplers.lattice.Scores.Candidate;

/** p_i = Π_j k_j({i z_j/N}) over the components so far, in doubles, orbit by orbit. */
final class RunningProducts {
  /** The most points, over all orbits of units, whose transforms are kept for an equal axis. */
  private static final int MOST_KEPT = 1 << 22;

  private final Orbits orbits;
  private final Criterion criterion;
  private final Correlator correlator = new Correlator();
  private final double[][] products;
  private final Map<Integer, List<UnaryOperator<double[]>>> correlations = new TreeMap<>();
  private int axis;
  private Reals table;
  private double tableNorm;

  RunningProducts(Orbits orbits, Criterion criterion) {
    this.orbits = orbits;
    this.criterion = criterion;
    products =
        orbits.points.stream().map(points -> new double[points.length]).toArray(double[][]::new);
    Arrays.stream(products).forEach(p -> Arrays.fill(p, 1));
    table = load();
  }

  /** The number of components so far. */
  int axes() {
    return axis;
  }

  /** Σ_i p_i k({i z/N}) for the next axis's k. */
  Scores scores() {
    double norm = normalise();
    List<double[]> values = new ArrayList<>();
    for (int u = 0; u < orbits.units.size(); u++) {
      double[] sums = new double[orbits.units.get(u).length];
      List<UnaryOperator<double[]>> each = correlations.computeIfAbsent(u, this::correlationsOf);
      for (int o = 0; o < products.length; o++) {
        addRepeated(sums, each.get(o).apply(products[o]));
      }
      if ((long) orbits.n * (u + 1) > 2 * MOST_KEPT) {
        correlations.remove(u);
      }
      values.add(sums);
    }
    return new Scores(orbits, values, 4 * Precision.DOUBLE.epsilon() * norm * tableNorm);
  }

  /** Takes the next component. It is z·g^a, for the first z of its orbit. */
  void take(Candidate component) {
    for (int o = 0; o < products.length; o++) {
      double[] k = along(o, component.orbit());
      multiplyTurned(products[o], k, component.place() % k.length);
    }
    axis++;
    if (axis < criterion.factors().size() && !criterion.repeats(axis)) {
      table = load();
    }
  }

  private Reals load() {
    Reals k = criterion.table(axis, orbits.n, Precision.DOUBLE);
    tableNorm = Rows.norm(k.slice(1, k.size()).toDoubles());
    correlations.clear();
    return k;
  }

  private List<UnaryOperator<double[]>> correlationsOf(int units) {
    return IntStream.range(0, products.length)
        .mapToObj(o -> correlator.with(along(o, units)))
        .toList();
  }

  private double[] along(int points, int units) {
    return table
        .select(orbits.times(orbits.points.get(points), orbits.units.get(units)[0]))
        .toDoubles();
  }

  /** Keeps the products in range over a thousand axes, and returns their norm. */
  private double normalise() {
    double norm = Rows.norm(Arrays.stream(products).mapToDouble(Rows::norm).toArray());
    if (norm > 0x1p100 || (norm < 0x1p-100 && norm >= Double.MIN_NORMAL)) {
      for (double[] p : products) {
        Arrays.setAll(p, i -> p[i] / norm);
      }
      return 1;
    }
    return norm;
  }

  /** A shorter orbit of points comes round several times in one orbit of units. */
  private static void addRepeated(double[] sums, double[] part) {
    double[] repeated = Arrays.copyOf(part, sums.length);
    for (int done = part.length; done < sums.length; done *= 2) {
      System.arraycopy(repeated, 0, repeated, done, Math.min(done, sums.length - done));
    }
    Rows.add(sums, 1, repeated, 0, sums.length);
  }

  private static void multiplyTurned(double[] p, double[] k, int a) {
    int rest = p.length - a;
    for (int b = 0; b < rest; b++) {
      p[b] *= k[a + b];
    }
    for (int b = rest; b < p.length; b++) {
      p[b] *= k[b - rest];
    }
  }
}
