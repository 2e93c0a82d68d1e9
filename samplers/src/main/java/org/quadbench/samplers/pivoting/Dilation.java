package org.quadbench.samplers.pivoting;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.measure.ProductDomain;

/**
 * A proposal q that reaches as far out as the nodes do: the measure, stretched on its unbounded
 * axes. The residual variance is largest beyond the last node, where ω itself seldom goes.
 */
public final class Dilation {
  private static final int QUANTILES = 64;

  private final Measure measure;
  private final double[] centre;
  private final double[] spread;
  private final double[] scale;

  private Dilation(Measure measure, double[] centre, double[] spread, double[] scale) {
    this.measure = measure;
    this.centre = centre;
    this.spread = spread;
    this.scale = scale;
  }

  /** The measure as it is. One that is no product has no axes to stretch, and stays so. */
  public static Dilation of(Measure measure) {
    double[] centre = axes(measure).stream().mapToDouble(Dilation::fixedPoint).toArray();
    double[] spread = new double[centre.length];
    for (int a = 0; a < centre.length; a++) {
      for (int i = 0; i < QUANTILES; i++) {
        double offset = measure.axes().get(a).quantile((i + 0.5) / QUANTILES) - centre[a];
        spread[a] += offset * offset / QUANTILES;
      }
      spread[a] = Math.sqrt(spread[a]);
    }
    double[] scale = new double[centre.length];
    Arrays.fill(scale, 1);
    return new Dilation(measure, centre, spread, scale);
  }

  /** The factors of a product measure, and none of any other. */
  public static List<Marginal> axes(Measure measure) {
    return measure.find(ProductDomain.class).map(ProductDomain::axes).orElse(List.of());
  }

  private static double fixedPoint(Marginal axis) {
    return DoubleStream.of(axis.lower(), axis.upper())
        .filter(Double::isFinite)
        .findFirst()
        .orElseGet(() -> axis.quantile(0.5));
  }

  /**
   * Stretched to a little more than the nodes' second moments. The largest ω/q is the product of
   * the scales, so the more axes there are, the more cautious each is.
   */
  Dilation around(List<double[]> nodes) {
    int d = centre.length;
    double[] stretched = scale.clone();
    for (int a = 0; a < d; a++) {
      Marginal axis = measure.axes().get(a);
      if (Double.isInfinite(axis.upper() - axis.lower())) {
        double squares = 2.0 * d;
        for (double[] node : nodes) {
          double z = (node[a] - centre[a]) / spread[a];
          squares += z * z;
        }
        stretched[a] = Math.sqrt(Math.max(1, squares / (nodes.size() + 2.0 * d)) * (1 + 1.0 / d));
      }
    }
    return new Dilation(measure, centre, spread, stretched);
  }

  double[] draw(Rng rng) {
    double[] x = measure.draw(rng);
    for (int a = 0; a < scale.length; a++) {
      x[a] = scale[a] == 1 ? x[a] : centre[a] + scale[a] * (x[a] - centre[a]);
    }
    return x;
  }

  /** ω/q at x. */
  double ratio(double[] x) {
    double ratio = 1;
    for (int a = 0; a < scale.length; a++) {
      if (scale[a] != 1) {
        Marginal axis = measure.axes().get(a);
        double origin = centre[a] + (x[a] - centre[a]) / scale[a];
        ratio *= scale[a] * density(axis, x[a]) / density(axis, origin);
      }
    }
    // Both densities may vanish, or be infinite, at an end.
    return Double.isNaN(ratio) ? 0 : ratio;
  }

  /** The measure's root mean square on an axis, about the point that dilation leaves fixed. */
  public double spread(int axis) {
    return spread[axis];
  }

  public static double density(Marginal axis, double x) {
    return axis.density(x, x - axis.lower(), axis.upper() - x);
  }
}
