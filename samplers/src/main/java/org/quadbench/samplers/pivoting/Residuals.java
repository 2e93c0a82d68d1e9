package org.quadbench.samplers.pivoting;

import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.linear.PartialCholesky;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;

/**
 * The residual variance r(y) = k(y,y) − k(y,X) K⁻¹ k(X,y) on a set of points, as the nodes X grow.
 * It is k(y,y) − Σ f_j(y)², where the f_j are an orthonormal basis of the k(·,x_j).
 *
 * <p>Rounding moves r(y) by about ε·(k(y,y) + Σ ℓ_i(y)² k(x_i,x_i)), where ℓ = K⁻¹ k(X,y). That sum
 * is the mean square of an interpolant of random data, so a few such probes are carried along.
 */
public final class Residuals {
  /** The relative error in a residual up to which a draw may rely on it. */
  static final double TOLERANCE = 1e-4;

  static final int PROBES = 3;

  /**
   * A node, with all that other points need to take it in.
   *
   * @param index its place among the {@code points}
   * @param lower its row of the Cholesky factor of K
   * @param shares the coefficient of its f in each probe
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Pivot(Points points, int index, Reals lower, double[] shares) {}

  private final KernelValues kernel;
  private final Points points;
  private final double[] prior;
  private final List<Pivot> pivots = new ArrayList<>();
  private final PartialCholesky factor;
  private final double[][] probes;

  /** With no node yet. */
  public Residuals(KernelValues kernel, Points points) {
    Reals diagonal = kernel.at(points, points);
    this.kernel = kernel;
    this.points = points;
    prior = diagonal.toDoubles();
    factor = PartialCholesky.of(diagonal);
    probes = Rows.zeros(PROBES, points.size());
  }

  /** A copy for the points at these positions. */
  Residuals(Residuals all, int[] positions) {
    kernel = all.kernel;
    points = all.points.select(positions);
    prior = Rows.select(all.prior, positions);
    factor = all.factor.select(positions);
    probes = Rows.select(all.probes, positions);
    pivots.addAll(all.pivots);
  }

  /** r on the points {@code from} up to {@code to}, given the points at some positions too. */
  public Residuals given(int[] nodes, int from, int to) {
    int size = to - from;
    int[] positions = new int[size + nodes.length];
    Arrays.setAll(positions, k -> k < size ? from + k : nodes[k - size]);
    // The new nodes stay behind the other points, where nothing looks at them again.
    Residuals part = new Residuals(this, positions);
    part.add(size, positions.length);
    return part;
  }

  int size() {
    return prior.length;
  }

  List<Pivot> pivots() {
    return pivots;
  }

  /** Makes point i a node, and returns its f. */
  Reals add(int i) {
    if (!(at(i) > noise(i))) {
      throw new Imprecise("a pivot is lost in rounding");
    }
    double[] shares = new double[PROBES];
    for (int k = 0; k < PROBES; k++) {
      double datum = Math.sqrt(prior[i]) * unitNoise(PROBES * pivots.size() + k);
      shares[k] = (datum - probes[k][i]) / Math.sqrt(at(i));
    }
    extend(List.of(new Pivot(points, i, factor.lowerRow(i), shares)));
    return factor.row(pivots.size() - 1);
  }

  /**
   * Makes the points {@code from} up to but without {@code to} nodes. They are first factored among
   * themselves, by halves, so that the work is in matrix products.
   */
  void add(int from, int to) {
    if (to - from <= (size() > 64 ? 2 : 16)) {
      IntStream.range(from, to).forEach(this::add);
    } else if (to - from == size()) {
      add(from, to / 2);
      add(to / 2, to);
    } else {
      Residuals alone = new Residuals(this, IntStream.range(from, to).toArray());
      alone.add(0, to - from);
      follow(alone.pivots);
    }
  }

  /** Makes nodes of the further points of a list that starts with the nodes so far. */
  Residuals after(List<Integer> chosen) {
    chosen.subList(pivots.size(), chosen.size()).forEach(this::add);
    return this;
  }

  /** Takes in the further nodes of a list that starts with those here. */
  void follow(List<Pivot> all) {
    extend(all.subList(pivots.size(), all.size()));
  }

  private void extend(List<Pivot> more) {
    List<Reals> lower = new ArrayList<>(more.size());
    List<Reals> values = new ArrayList<>(more.size());
    for (Pivot pivot : more) {
      lower.add(pivot.lower());
      values.add(kernel.row(pivot.points(), pivot.index(), points));
    }
    factor.extend(lower, values);
    for (Pivot pivot : more) {
      double[] f = inDoubles(factor.row(pivots.size()));
      for (int k = 0; k < PROBES; k++) {
        Rows.add(probes[k], pivot.shares()[k], f, 0, f.length);
      }
      pivots.add(pivot);
    }
  }

  /**
   * The running sums of weight·r over the first points, one for each weight.
   *
   * @throws Imprecise if a draw cannot rely on them
   */
  public double[] runningSums(double[] weights) {
    double[] sums = new double[weights.length];
    double total = 0;
    double noise = 0;
    for (int i = 0; i < sums.length; i++) {
      noise += weights[i] * noise(i);
      total += weights[i] * Math.max(0, at(i));
      sums[i] = total;
    }
    requireResolved(total, noise);
    return sums;
  }

  /** Throws {@link Imprecise} unless a draw can rely on a value with this error. */
  static void requireResolved(double value, double noise) {
    if (!(noise < TOLERANCE * value)) {
      throw new Imprecise("a residual is lost in rounding");
    }
  }

  /** r at point i. */
  double at(int i) {
    return factor.residual().at(i);
  }

  /** r at all points, until the next node. */
  double[] all() {
    return inDoubles(factor.residual());
  }

  /** The error in {@link #at}, estimated from above. */
  double noise(int i) {
    double sum = prior[i];
    for (double[] probe : probes) {
      sum += 1.0 / PROBES * probe[i] * probe[i];
    }
    return unit() * sum;
  }

  /** Writes {@link #noise} for all points. */
  void noises(double[] out) {
    System.arraycopy(prior, 0, out, 0, out.length);
    for (double[] probe : probes) {
      Rows.addSquares(out, 1.0 / PROBES, probe, 0, out.length);
    }
    Rows.scale(out, unit(), 0, out.length);
  }

  /** The relative error of a residual before nodes amplify it. */
  double unit() {
    return 8 * points.precision().epsilon();
  }

  static double[] inDoubles(Reals x) {
    return Storage.high(x.to(Precision.DOUBLE));
  }

  /** A fixed sequence that looks like noise with mean 0 and variance 1. */
  private static double unitNoise(int index) {
    return Math.sqrt(3) * 0x1p-31 * Hashing.murmur3_32_fixed().hashInt(index).asInt();
  }
}
