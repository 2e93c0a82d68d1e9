package org.quadbench.kernels.sobolev;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.circuit.Circuit;
import org.quadbench.numerics.circuit.Wire;
import org.quadbench.numerics.circuit.Wiring;
import org.quadbench.numerics.loops.Rows;

/**
 * A positive definite band G that wraps around, and is well conditioned once its diagonal is scaled
 * to 1. So it is factored in doubles, and a solution gains the digits of any precision by
 * refinement. Its last rows, the corner, are eliminated after the plain band before them.
 */
final class CyclicBand {
  /** A step of refinement gains at least this many bits. */
  private static final int GAIN = 40;

  private final List<Reals> diagonals;
  private final Circuit residual;
  private final double scale;
  private final int inner;
  private final Band body;
  private final Band corner;

  /** L⁻¹ times the corner's columns. */
  private final double[][] border;

  /**
   * Takes the entries (i, i + d mod n) for each d, with n more than twice the largest d, and the
   * circuit of {@link #residual}.
   */
  CyclicBand(List<Reals> diagonals, Circuit residual) {
    this.diagonals = diagonals;
    this.residual = residual;
    int n = diagonals.get(0).size();
    int reach = diagonals.size() - 1;
    inner = n - reach;
    // Arbitrary precision has to serve even gaps whose reciprocals overflow in doubles.
    scale = diagonals.get(0).precision().arbitrary() ? 0x1p200 : 1;
    border = Rows.zeros(reach, n);
    double[][] entries = new double[Band.REACH + 1][];
    for (int d = 0; d <= Band.REACH; d++) {
      entries[d] =
          d > reach
              ? new double[n]
              : (scale == 1 ? diagonals.get(d) : diagonals.get(d).times(scale)).toDoubles();
      for (int i = inner - d; d <= reach && i < n; i++) {
        int j = i + d < n ? i + d : i + d - n;
        if (Math.min(i, j) < inner) {
          border[Math.max(i, j) - inner][Math.min(i, j)] = entries[d][i];
          entries[d][i] = 0;
        }
      }
    }
    body = new Band(entries, 0, inner);
    for (int r = reach - 1; r >= 0; r--) {
      body.forward(border[r]);
      for (int d = 0; r + d < reach; d++) {
        entries[d][inner + r] -= body.inner(border[r], border[r + d]);
      }
    }
    corner = new Band(entries, inner, n);
  }

  /** y − G x, from the diagonals, x and y. */
  static List<Wire> residual(Wiring in, int diagonals) {
    Wire rest = in.input(diagonals + 1, 0);
    for (int d = 1 - diagonals; d < diagonals; d++) {
      rest = rest.minus(in.input(Math.abs(d), Math.min(d, 0)).times(in.input(diagonals, d)));
    }
    return List.of(rest);
  }

  /** G⁻¹ y. */
  Reals solve(Reals y) {
    Reals x = roughly(y);
    Precision precision = y.precision();
    for (int bits = GAIN; !precision.equals(Precision.DOUBLE) && bits < precision.bits(); ) {
      List<Reals> arrays = new ArrayList<>(diagonals);
      arrays.add(x);
      arrays.add(y);
      x = x.plus(roughly(residual.run(arrays).get(0)));
      bits += GAIN;
    }
    return x;
  }

  private Reals roughly(Reals y) {
    Precision precision = y.precision();
    if (!precision.arbitrary()) {
      return precision.of(inDoubles(y.toDoubles()));
    }
    Reals size = y.abs().sum();
    long magnitude = size.isZero(0) ? 0 : size.get(0).magnitude();
    double[] x = inDoubles(y.times(precision.real(1).scalb(-magnitude)).toDoubles());
    return precision.of(x).times(precision.real(scale).scalb(magnitude));
  }

  private double[] inDoubles(double[] y) {
    body.forward(y);
    for (int r = 0; r < border.length; r++) {
      y[inner + r] -= body.inner(border[r], y);
    }
    corner.forward(y);
    corner.backward(y);
    for (int r = 0; r < border.length; r++) {
      Rows.add(y, -y[inner + r], border[r], 0, inner);
    }
    body.backward(y);
    return y;
  }
}
