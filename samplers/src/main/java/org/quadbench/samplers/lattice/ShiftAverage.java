package org.quadbench.samplers.lattice;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.vocabulary.PairMeans;

/**
 * {@link PairMeans#atShift} by quadrature in doubles, for a kernel that has no closed form. It is
 * smooth in t except at 0, where a short length scale makes it steep, so it is interpolated on each
 * of the panels [¼, ½], [⅛, ¼], …. What error remains is smooth too, and a lattice integrates it.
 */
final class ShiftAverage implements UnaryOperator<Reals> {
  private static final int DEGREE = 12;

  /** The double-exponential rule on [0, 1], whose nodes crowd to the ends as quantiles need. */
  private static final double[] ODDS =
      IntStream.rangeClosed(-16, 16)
          .mapToDouble(k -> StrictMath.exp(Math.PI * StrictMath.sinh(k / 6.0)))
          .toArray();

  private static final double[] NODES =
      Arrays.stream(ODDS).map(odds -> odds / (1 + odds)).toArray();
  private static final double[] WEIGHTS = weights();

  private final Kernel factor;
  private final boolean tent;

  /** Chebyshev coefficients, by the exponent of the panel's lower end. */
  private final Memo<Integer, double[]> panels = new Memo<>(this::panel);

  ShiftAverage(Kernel factor, boolean tent) {
    this.factor = factor;
    this.tent = tent;
  }

  private static double[] weights() {
    double[] weights = new double[NODES.length];
    Arrays.setAll(weights, k -> StrictMath.cosh((k - 16) / 6.0) * NODES[k] / (1 + ODDS[k]));
    double sum = Precision.DOUBLE.of(weights).sum().at(0);
    return Arrays.stream(weights).map(weight -> weight / sum).toArray();
  }

  @Override
  public Reals apply(Reals t) {
    return Precision.DOUBLE.of(Arrays.stream(t.toDoubles()).map(this::interpolated).toArray());
  }

  /** Σ c_k T_k(s) by Clenshaw's recurrence, where s runs from −1 to 1 over the panel of t. */
  private double interpolated(double t) {
    if (t == 0) {
      return mean(0);
    }
    int exponent = Math.min(-2, Math.getExponent(t));
    double[] c = panels.at(exponent);
    double s = Math.scalb(t, 1 - exponent) - 3;
    double later = 0;
    double now = 0;
    for (int k = DEGREE; k > 0; k--) {
      double next = 2 * s * now - later + c[k];
      later = now;
      now = next;
    }
    return s * now - later + c[0];
  }

  private double[] panel(int exponent) {
    int count = DEGREE + 1;
    double[] coefficients = new double[count];
    for (int i = 0; i < count; i++) {
      double angle = Math.PI * (i + 0.5) / count;
      double value = mean(Math.scalb(3 + StrictMath.cos(angle), exponent - 1));
      for (int k = 0; k < count; k++) {
        coefficients[k] += (k == 0 ? 1 : 2) * value * StrictMath.cos(k * angle) / count;
      }
    }
    return coefficients;
  }

  /**
   * The integral over u, in pieces between the places where a point wraps, turns or meets the
   * other.
   */
  private double mean(double t) {
    double[] cuts =
        tent
            ? new double[] {0, 0.5 - t, 0.5 - t / 2, 0.5, 1 - t, 1 - t / 2, 1}
            : new double[] {0, 1 - t, 1};
    double sum = 0;
    for (int piece = 0; piece + 1 < cuts.length; piece++) {
      double width = cuts[piece + 1] - cuts[piece];
      Reals u = Precision.DOUBLE.of(NODES).times(width).plus(cuts[piece]);
      Reals moved = u.plus(cuts[piece] >= 1 - t ? t - 1 : t);
      Reals k = factor.require(Capability.VALUES).at(image(u), image(moved));
      sum += width * k.dot(Precision.DOUBLE.of(WEIGHTS)).at(0);
    }
    return sum;
  }

  private Points image(Reals u) {
    Reals folded = tent ? u.min(u.negate().plus(1)).times(2) : u;
    Reals inside = folded.max(0x1p-53).min(1 - 0x1p-53);
    return factor.measure().cubeMap().fromCube(Points.onLine(inside));
  }
}
