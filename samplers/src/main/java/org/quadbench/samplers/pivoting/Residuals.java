package org.quadbench.samplers.pivoting;

import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.spi.KernelValues;

/**
 * The residual variance r(y) = k(y,y) − k(y,X) K⁻¹ k(X,y) on a set of points, as some of them
 * become the nodes X: a partial Cholesky factorisation. It is immutable.
 *
 * <p>Rounding moves r(y) by about ε·(k(y,y) + Σ ℓ_i(y)² k(x_i,x_i)), where ℓ = K⁻¹ k(X,y). That sum
 * is the mean square of an interpolant of random data, so a few such probes are carried along.
 */
public final class Residuals {
  /** The relative error in a residual up to which a random draw may rely on it. */
  public static final double TOLERANCE = 1e-4;

  static final int PROBES = 3;

  private final KernelValues kernel;
  private final Points points;
  private final List<Reals> rows;
  private final Reals variance;
  private final Reals prior;
  private final List<Reals> probes;

  private Residuals(
      KernelValues kernel,
      Points points,
      List<Reals> rows,
      Reals variance,
      Reals prior,
      List<Reals> probes) {
    this.kernel = kernel;
    this.points = points;
    this.rows = rows;
    this.variance = variance;
    this.prior = prior;
    this.probes = probes;
  }

  /** With no node yet. */
  public static Residuals of(KernelValues kernel, Points points) {
    Reals prior = kernel.at(points, points);
    Reals zero = Precision.DOUBLE.fill(points.size(), 0);
    return new Residuals(
        kernel, points, List.of(), prior, prior, Collections.nCopies(PROBES, zero));
  }

  /** With the point at this position as one more node. */
  public Residuals given(int pivot) {
    if (!(at(pivot) > noise(pivot))) {
      throw new Imprecise("a pivot is lost in rounding");
    }
    Reals covariance = kernel.at(points, points.repeated(pivot, points.size()));
    if (!rows.isEmpty()) {
      Matrix factor = new Matrix(rows, 0);
      covariance = covariance.minus(factor.transposeTimes(factor.column(pivot)));
    }
    Reals root = variance.slice(pivot, pivot + 1).sqrt();
    Reals reciprocal = points.precision().of(1.0).dividedBy(root);
    Reals row = covariance.times(reciprocal.repeated(0, points.size()));
    Reals rounded = row.to(Precision.DOUBLE);
    List<Reals> moved = new ArrayList<>();
    for (int k = 0; k < PROBES; k++) {
      double datum = Math.sqrt(prior.at(pivot)) * unitNoise(PROBES * rows.size() + k);
      moved.add(probes.get(k).plus(rounded.times((datum - probe(k, pivot)) / root.at(0))));
    }
    List<Reals> longer = new ArrayList<>(rows);
    longer.add(row);
    return new Residuals(kernel, points, longer, variance.minus(row.times(row)), prior, moved);
  }

  /** With the points {@code from} up to but without {@code to} as nodes too. */
  public Residuals given(int from, int to) {
    Residuals residuals = this;
    for (int pivot = from; pivot < to; pivot++) {
      residuals = residuals.given(pivot);
    }
    return residuals;
  }

  /** The same nodes, seen from the points at these positions only. */
  public Residuals select(int[] positions) {
    return new Residuals(
        kernel,
        points.select(positions),
        rows.stream().map(row -> row.select(positions)).toList(),
        variance.select(positions),
        prior.select(positions),
        probes.stream().map(probe -> probe.select(positions)).toList());
  }

  /** r at point i. */
  public double at(int i) {
    return variance.at(i);
  }

  /** The error in {@link #at}, estimated from above. */
  public double noise(int i) {
    double amplification = amplification(i);
    return 8 * points.precision().epsilon() * amplification * amplification;
  }

  /** About √(k(y,y) + Σ ℓ_i(y)² k(x_i,x_i)) at point i. */
  double amplification(int i) {
    double square = prior.at(i);
    for (int k = 0; k < PROBES; k++) {
      square += probe(k, i) * probe(k, i) / PROBES;
    }
    return Math.sqrt(square);
  }

  double probe(int k, int i) {
    return probes.get(k).at(i);
  }

  /** The function that the last node added to the orthonormal basis of the k(·,x_i). */
  Reals newest() {
    return rows.get(rows.size() - 1);
  }

  /** A fixed sequence that looks like noise with mean 0 and variance 1. */
  private static double unitNoise(int index) {
    return Math.sqrt(3) * 0x1p-31 * Hashing.murmur3_32_fixed().hashInt(index).asInt();
  }
}
