package org.quadbench.sphere;

import java.util.List;
import java.util.Optional;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.gram.Gram;

/** The Gram operator of 8/3 − d in doubles, from the sums Σ_j w_j d_ij and without the matrix. */
final class ChordSums implements FastGram {
  @Override
  public Optional<Gram> on(Nodes nodes, Precision precision) {
    if (!precision.equals(Precision.DOUBLE)) {
      return Optional.empty();
    }
    Points unit = Sphere.directions(nodes.at(precision));
    return Optional.of(new Chords(unit.axes().stream().map(Reals::toDoubles).toList()));
  }

  private record Chords(List<double[]> axes) implements Gram {
    @Override
    public boolean centred() {
      return true;
    }

    /** K₀ = 4/3 − d, and each d is right to a few ε. */
    @Override
    public Form form(Reals weights) {
      double[] w = weights.toDoubles();
      double[] sums = new double[w.length];
      double[] chords = new double[w.length];
      for (int i = 1; i < w.length; i++) {
        fill(chords, i, axes.get(0), axes.get(1), axes.get(2));
        sums[i] = Rows.dot(w, chords, 0, i);
        Rows.add(sums, w[i], chords, 0, i);
      }
      Reals product = Precision.DOUBLE.of(sums).negate().plus(weights.sum().at(0) * 4 / 3);
      double absolute = weights.abs().sum().at(0);
      double error = Precision.DOUBLE.epsilon() * (48 + w.length / 2.0) * absolute * absolute;
      return new Form(product, weights.dot(product), error);
    }

    private static void fill(double[] chords, int i, double[] x, double[] y, double[] z) {
      double xi = x[i];
      double yi = y[i];
      double zi = z[i];
      for (int j = 0; j < i; j++) {
        chords[j] =
            Math.sqrt(
                (x[j] - xi) * (x[j] - xi) + (y[j] - yi) * (y[j] - yi) + (z[j] - zi) * (z[j] - zi));
      }
    }
  }
}
