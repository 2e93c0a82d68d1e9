package org.quadbench.spi;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.quadbench.numerics.Rng;

/** A product of probability measures on intervals. Equal measures give equal draws. */
public record Measure(List<Marginal> axes) {
  /** Copies the list. */
  public Measure {
    axes = List.copyOf(axes);
  }

  /** The uniform measure on the unit cube. */
  public static Measure uniform(int dimension) {
    return new Measure(Collections.nCopies(dimension, new Marginal.Uniform()));
  }

  /** The number of axes. */
  public int dimension() {
    return axes.size();
  }

  /** A point drawn from the measure. */
  public double[] draw(Rng rng) {
    double[] x = new double[dimension()];
    Arrays.setAll(x, axis -> axes.get(axis).draw(rng));
    return x;
  }

  /** The image of a point of the unit cube under the inverse distribution functions. */
  public double[] fromCube(double[] u) {
    double[] x = new double[dimension()];
    Arrays.setAll(x, axis -> axes.get(axis).quantile(u[axis]));
    return x;
  }

  /** Whether the point has this dimension, is finite and lies in the closed domain. */
  public boolean contains(double[] x) {
    boolean inside = x.length == dimension();
    for (int a = 0; inside && a < x.length; a++) {
      inside = Double.isFinite(x[a]) && x[a] >= axes.get(a).lower() && x[a] <= axes.get(a).upper();
    }
    return inside;
  }

  /** Whether every axis has two finite ends. */
  public boolean bounded() {
    return axes.stream().allMatch(axis -> Double.isFinite(axis.upper() - axis.lower()));
  }
}
