package org.quadbench.samplers.pivoting;

import com.google.common.hash.Hashing;
import java.util.ArrayList;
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
  /** The relative error in a residual up to which a random draw may rely on it. */
  public static final double TOLERANCE = 1e-4;

  static final int PROBES = 3;

  /**
   * Point {@code index} of some points, its row of the Cholesky factor, and f's share in each
   * probe.
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Node(Points points, int index, Reals lower, double[] shares) {}

  private final KernelValues kernel;
  private final Points points;
  private final double[] prior;
  private final List<Node> nodes;
  private final PartialCholesky factor;
  private final double[][] probes;

  private Residuals(
      KernelValues kernel,
      Points points,
      double[] prior,
      List<Node> nodes,
      PartialCholesky factor,
      double[][] probes) {
    this.kernel = kernel;
    this.points = points;
    this.prior = prior;
    this.nodes = new ArrayList<>(nodes);
    this.factor = factor;
    this.probes = probes;
  }

  /** With no node yet. */
  public static Residuals of(KernelValues kernel, Points points) {
    Reals prior = kernel.at(points, points);
    return new Residuals(
        kernel,
        points,
        prior.toDoubles(),
        List.of(),
        PartialCholesky.of(prior),
        Rows.zeros(PROBES, points.size()));
  }

  /** A copy for the points at these positions. */
  public Residuals select(int[] positions) {
    return new Residuals(
        kernel,
        points.select(positions),
        Rows.select(prior, positions),
        nodes,
        factor.select(positions),
        Rows.select(probes, positions));
  }

  /** The first so many nodes, seen from other points. */
  Residuals on(Points others, int count) {
    Residuals residuals = of(kernel, others);
    residuals.extend(nodes.subList(0, count));
    return residuals;
  }

  /** Takes on the further nodes of another, whose first nodes are those here. */
  void follow(Residuals ahead) {
    extend(ahead.nodes.subList(nodes.size(), ahead.nodes.size()));
  }

  Precision precision() {
    return points.precision();
  }

  /** The number of nodes. */
  int nodes() {
    return nodes.size();
  }

  /** Makes the point at this position a node. */
  void add(int pivot) {
    if (!(at(pivot) > noise(pivot))) {
      throw new Imprecise("a pivot is lost in rounding");
    }
    double[] shares = new double[PROBES];
    for (int k = 0; k < PROBES; k++) {
      double datum = Math.sqrt(prior[pivot]) * unitNoise(PROBES * nodes.size() + k);
      shares[k] = (datum - probes[k][pivot]) / Math.sqrt(at(pivot));
    }
    extend(List.of(new Node(points, pivot, factor.lowerRow(pivot), shares)));
  }

  /**
   * Makes the points {@code from} up to but without {@code to} nodes. They are first factored among
   * themselves, by halves, so that the work is in matrix products.
   */
  public void add(int from, int to) {
    if (to - from <= (points.size() > 64 ? 2 : 16)) {
      IntStream.range(from, to).forEach(this::add);
    } else if (to - from == points.size()) {
      add(from, to / 2);
      add(to / 2, to);
    } else {
      Residuals alone = select(IntStream.range(from, to).toArray());
      alone.add(0, to - from);
      follow(alone);
    }
  }

  private void extend(List<Node> more) {
    List<Reals> lower = new ArrayList<>(more.size());
    List<Reals> values = new ArrayList<>(more.size());
    for (Node node : more) {
      lower.add(node.lower());
      values.add(kernel.row(node.points(), node.index(), points));
    }
    factor.extend(lower, values);
    for (Node node : more) {
      double[] f = inDoubles(factor.row(nodes.size()));
      for (int k = 0; k < PROBES; k++) {
        Rows.add(probes[k], node.shares()[k], f, 0, f.length);
      }
      nodes.add(node);
    }
  }

  /** r at point i. */
  public double at(int i) {
    return factor.residual().at(i);
  }

  /** The error in {@link #at}, estimated from above. */
  public double noise(int i) {
    double sum = prior[i];
    for (double[] probe : probes) {
      sum += 1.0 / PROBES * probe[i] * probe[i];
    }
    return unit() * sum;
  }

  /** r at all points, until the next node. */
  double[] all() {
    return inDoubles(factor.residual());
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
    return 8 * precision().epsilon();
  }

  /** The last node's f. */
  Reals newest() {
    return factor.row(nodes.size() - 1);
  }

  /** The coefficients of that f in the probes. */
  double[] newestShares() {
    return nodes.get(nodes.size() - 1).shares();
  }

  static double[] inDoubles(Reals x) {
    return Storage.high(x.to(Precision.DOUBLE));
  }

  /** A fixed sequence that looks like noise with mean 0 and variance 1. */
  private static double unitNoise(int index) {
    return Math.sqrt(3) * 0x1p-31 * Hashing.murmur3_32_fixed().hashInt(index).asInt();
  }
}
