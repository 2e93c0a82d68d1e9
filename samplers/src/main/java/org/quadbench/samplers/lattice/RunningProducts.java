package org.quadbench.samplers.lattice;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.fourier.Correlator;
import org.quadbench.numerics.loops.Rows;

/** p_i = Π_j k_j({i z_j/N}) over the components so far, in doubles, orbit by orbit. */
final class RunningProducts {
  /** The most points, over all orbits of units, whose transforms are kept for an equal axis. */
  private static final int MOST_KEPT = 1 << 22;

  private final Orbits orbits;
  private final Criterion criterion;
  private final Correlator correlator = new Correlator();
  private final double[][] products;

  /** For each orbit of units, the sums over the orbits of points as the products stand. */
  private final Map<Integer, List<Supplier<double[]>>> correlations = new TreeMap<>();

  /** The table along each orbit of points. */
  private final double[][] ordered;

  private int axis;
  private Reals table = Precision.DOUBLE.fill(0, 0);
  private double tableNorm;

  RunningProducts(Orbits orbits, Criterion criterion) {
    this.orbits = orbits;
    this.criterion = criterion;
    products =
        orbits.points.stream()
            .map(points -> Rows.filled(points.length, 1))
            .toArray(double[][]::new);
    ordered = new double[products.length][];
    load();
  }

  /** Σ_i p_i k({i z/N}) for the next axis's k. The list starts with the components so far. */
  CandidateScores after(List<Integer> chosen) {
    chosen.subList(axis, chosen.size()).forEach(this::take);
    double norm = normalise();
    double[][] values = new double[orbits.units.size()][];
    for (int u = 0; u < values.length; u++) {
      TreeMap<Integer, double[]> byLength = new TreeMap<>();
      for (Supplier<double[]> part : correlations.computeIfAbsent(u, this::correlationsOf)) {
        double[] sums = part.get();
        byLength.merge(sums.length, sums, RunningProducts::plusRepeated);
      }
      if ((long) orbits.n * (u + 1) > 2 * MOST_KEPT) {
        correlations.remove(u);
      }
      values[u] = total(byLength);
    }
    return new CandidateScores(
        Doubles.concat(values), 4 * Precision.DOUBLE.epsilon() * norm * tableNorm);
  }

  /** The next component is z·g^a, for the first z of its orbit. */
  private void take(int candidate) {
    int length = orbits.units.get(0).length;
    for (int o = 0; o < products.length; o++) {
      double[] k = along(o, candidate / length);
      multiplyTurned(products[o], k, candidate % length % k.length);
    }
    if (!criterion.repeats(++axis)) {
      load();
    }
  }

  private void load() {
    table = criterion.table(axis, orbits.n, Precision.DOUBLE);
    Arrays.setAll(ordered, o -> gathered(o, 0));
    tableNorm = Rows.norm(Arrays.stream(ordered).mapToDouble(Rows::norm).toArray());
    correlations.clear();
  }

  /** The sums over orbits of points, as the products stand. Powers of two go together. */
  private List<Supplier<double[]>> correlationsOf(int units) {
    List<Supplier<double[]>> parts = new ArrayList<>();
    List<double[]> tables = new ArrayList<>();
    List<double[]> together = new ArrayList<>();
    for (int o = 0; o < products.length; o++) {
      double[] p = products[o];
      if (Integer.bitCount(p.length) == 1) {
        tables.add(along(o, units));
        together.add(p);
      } else {
        UnaryOperator<double[]> alone = correlator.with(along(o, units));
        parts.add(() -> alone.apply(p));
      }
    }
    if (!together.isEmpty()) {
      Function<List<double[]>, double[]> sum = correlator.sumWith(tables);
      parts.add(() -> sum.apply(together));
    }
    return parts;
  }

  private double[] along(int points, int units) {
    return units == 0 ? ordered[points] : gathered(points, units);
  }

  private double[] gathered(int points, int units) {
    return Storage.high(
        table.select(orbits.times(orbits.points.get(points), orbits.units.get(units)[0])));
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

  /** Each sum joins the next longer one whose length it divides. All divide that of the units. */
  private static double[] total(NavigableMap<Integer, double[]> byLength) {
    while (byLength.size() > 1) {
      double[] part = byLength.pollFirstEntry().getValue();
      Stream<double[]> longer = byLength.values().stream().filter(s -> s.length % part.length == 0);
      plusRepeated(longer.findFirst().orElseThrow(), part);
    }
    return byLength.lastEntry().getValue();
  }

  /** A shorter orbit of points comes round several times in a longer one. */
  private static double[] plusRepeated(double[] sums, double[] part) {
    for (int start = 0; start < sums.length; start += part.length) {
      for (int a = 0; a < part.length; a++) {
        sums[start + a] += part[a];
      }
    }
    return sums;
  }

  /** p_b *= k_(a+b), with indices modulo the length. */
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
