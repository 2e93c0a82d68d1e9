package org.quadbench.estimators;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Basis;
import org.quadbench.spi.BasisDraws;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;
import org.quadbench.spi.measure.Atoms;

/** The density ρ, against ω, from which a {@link Replacement} draws its new node. */
sealed interface NewNode {
  /** A draw, for a set of n nodes. */
  double[] draw(int n, Rng rng);

  /** The first n basis functions and ρ at some points. */
  Table at(int n, double[][] points);

  /** A row for each function. A column may have a factor, whose square is then in its ρ. */
  final class Table {
    final double[][] phi;
    final double[] rho;

    Table(double[][] phi, double[] rho) {
      this.phi = phi;
      this.rho = rho;
    }
  }

  /** A measure with finitely many points may have no functions past the first N. */
  static NewNode on(Kernel kernel) {
    return kernel
        .find(Capability.BASIS_DRAWS)
        .filter(unused -> kernel.measure().find(Atoms.class).isEmpty())
        .<NewNode>map(draws -> new Squares(kernel.require(Capability.BASIS), draws))
        .orElseGet(() -> new Anywhere(kernel.measure(), kernel.require(Capability.BASIS)));
  }

  /** ρ = 1, which serves where the basis functions are bounded. */
  record Anywhere(Measure measure, Basis basis) implements NewNode {
    @Override
    public double[] draw(int n, Rng rng) {
      return measure.draw(rng);
    }

    @Override
    public Table at(int n, double[][] points) {
      return new Table(
          basis.first(n, Points.of(Precision.DOUBLE, points)).stream()
              .map(Reals::toDoubles)
              .toArray(double[][]::new),
          Rows.filled(points.length, 1));
    }
  }

  /** ρ = Σ p_m φ_m², mostly on the functions past the first n, from which the error comes. */
  record Squares(Basis basis, BasisDraws draws) implements NewNode {
    /** The part of ρ on the first n functions. */
    private static final double HEAD = 0.25;

    /** How many further functions take part, at the least. */
    private static final int BEYOND = 48;

    /** p_m: even on the first n, and ∝ 1/(j(j + 1)) at m = n + j, which suits any spectrum. */
    private static double[] mixture(int n) {
      int beyond = Math.max(BEYOND, n / 2);
      double[] p = new double[n + beyond];
      double total = beyond / (beyond + 1.0);
      Arrays.setAll(p, m -> m < n ? HEAD / n : (1 - HEAD) / total / (m - n + 1) / (m - n + 2));
      return p;
    }

    @Override
    public double[] draw(int n, Rng rng) {
      double[] p = mixture(n);
      double u = rng.uniform();
      int m = 0;
      for (; m < p.length - 1 && u > p[m]; m++) {
        u -= p[m];
      }
      return draws.draw(m, rng);
    }

    @Override
    public Table at(int n, double[][] points) {
      double[] p = mixture(n);
      double[][] phi = Rows.zeros(p.length, points.length);
      basis
          .features(IntStream.range(0, p.length).toArray())
          .at(Points.of(Precision.DOUBLE, points), phi);
      double[] rho = new double[points.length];
      for (int i = 0; i < rho.length; i++) {
        double largest = 0;
        for (double[] row : phi) {
          largest = Math.max(largest, Math.abs(row[i]));
        }
        for (int m = 0; m < p.length; m++) {
          phi[m][i] /= largest;
          rho[i] += p[m] * phi[m][i] * phi[m][i];
        }
      }
      return new Table(Arrays.copyOf(phi, n), rho);
    }
  }
}
