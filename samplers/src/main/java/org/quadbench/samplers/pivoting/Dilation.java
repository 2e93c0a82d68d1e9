package org.quadbench.samplers.pivoting;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;

/**
 * A proposal q that reaches as far out as the nodes do: the measure, stretched on its unbounded
 * axes. The residual variance is largest beyond the last node, where ω itself seldom goes.
 *
 * @param axes none for a measure that is no product, which is never stretched
 */
public record Dilation(Measure measure, List<Axis> axes) {
  private static final int QUANTILES = 64;

  /**
   * A marginal, stretched by {@code scale}.
   *
   * @param centre the point that stays fixed: a finite end, or else the median
   * @param spread the marginal's root mean square about that point
   */
  public record Axis(Marginal marginal, double centre, double spread, double scale) {
    private static Axis of(Marginal marginal) {
      double end = Double.isFinite(marginal.lower()) ? marginal.lower() : marginal.upper();
      double centre = Double.isFinite(end) ? end : marginal.quantile(0.5);
      double variance = 0;
      for (int i = 0; i < QUANTILES; i++) {
        double offset = marginal.quantile((i + 0.5) / QUANTILES) - centre;
        variance += offset * offset / QUANTILES;
      }
      return new Axis(marginal, centre, Math.sqrt(variance), 1);
    }
  }

  /** The measure as it is. */
  public Dilation(Measure measure) {
    this(measure, measure.marginals().stream().map(Axis::of).toList());
  }

  /**
   * Stretched to a little more than the nodes' second moments. The largest ω/q is the product of
   * the scales, so the more axes there are, the more cautious each is.
   */
  Dilation around(List<double[]> nodes) {
    int d = axes.size();
    List<Axis> stretched = new ArrayList<>(axes);
    for (int a = 0; a < d; a++) {
      Axis axis = axes.get(a);
      if (Double.isInfinite(axis.marginal.upper() - axis.marginal.lower())) {
        double squares = 2.0 * d;
        for (double[] node : nodes) {
          double z = (node[a] - axis.centre) / axis.spread;
          squares += z * z;
        }
        double scale = Math.sqrt(Math.max(1, squares / (nodes.size() + 2.0 * d)) * (1 + 1.0 / d));
        stretched.set(a, new Axis(axis.marginal, axis.centre, axis.spread, scale));
      }
    }
    return new Dilation(measure, stretched);
  }

  double[] draw(Rng rng) {
    double[] x = measure.draw(rng);
    for (int a = 0; a < axes.size(); a++) {
      Axis axis = axes.get(a);
      x[a] = axis.scale == 1 ? x[a] : axis.centre + axis.scale * (x[a] - axis.centre);
    }
    return x;
  }

  /** ω/q at x. */
  double ratio(double[] x) {
    double ratio = 1;
    for (int a = 0; a < axes.size(); a++) {
      Axis axis = axes.get(a);
      if (axis.scale != 1) {
        double origin = axis.centre + (x[a] - axis.centre) / axis.scale;
        ratio *= axis.scale * axis.marginal.density(x[a]) / axis.marginal.density(origin);
      }
    }
    // Both densities may vanish, or be infinite, at an end.
    return Double.isNaN(ratio) ? 0 : ratio;
  }
}
