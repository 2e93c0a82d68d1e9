package org.quadbench.metrics.integrands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;

/**
 * Ways to make Brownian motion W(1), …, W(d) from independent standard normal z. They have one law,
 * but a point set is best on its first axes, and the last two ways put most of the variance there.
 */
enum BrownianPath {
  /** W(j) = z_1 + … + z_j. */
  INCREMENTS,
  /** The end first, and then each midpoint given its neighbours, the longest gaps first. */
  BRIDGE,
  /** The principal components of the covariance min(i, j), the largest first. */
  PRINCIPAL;

  /** W(1), …, W(d) for each point. */
  List<Reals> of(Points z) {
    return switch (this) {
      case INCREMENTS -> increments(z);
      case BRIDGE -> bridge(z);
      case PRINCIPAL -> principal(z);
    };
  }

  private static List<Reals> increments(Points z) {
    List<Reals> path = new ArrayList<>(z.axes());
    for (int j = 1; j < path.size(); j++) {
      path.set(j, path.get(j - 1).plus(path.get(j)));
    }
    return path;
  }

  /**
   * Given W(a) and W(b), W(m) has the mean of the chord and the variance (m − a)(b − m)/(b − a).
   */
  private static List<Reals> bridge(Points z) {
    int d = z.axes().size();
    Precision precision = z.precision();
    Reals[] path = new Reals[d + 1];
    path[0] = precision.fill(z.size(), 0);
    path[d] = z.axis(0).times(precision.real(d).sqrt());
    List<int[]> gaps = new ArrayList<>(List.of(new int[] {0, d}));
    for (int next = 0, axis = 1; next < gaps.size(); next++) {
      int a = gaps.get(next)[0];
      int b = gaps.get(next)[1];
      int m = (a + b) / 2;
      if (m > a) {
        Real share = precision.real(m - a).dividedBy(b - a);
        Reals noise = z.axis(axis++).times(share.times(b - m).sqrt());
        path[m] = path[a].plus(path[b].minus(path[a]).times(share)).plus(noise);
        gaps.add(new int[] {a, m});
        gaps.add(new int[] {m, b});
      }
    }
    return List.of(path).subList(1, d + 1);
  }

  /** W(j) = Σ_k z_k sin(jθ_k)/(√(2d + 1) sin(θ_k/2)), with θ_k = (2k − 1)π/(2d + 1). */
  private static List<Reals> principal(Points z) {
    int d = z.axes().size();
    Precision precision = z.precision();
    Reals steps = precision.of(IntStream.range(0, 8 * d + 4).asDoubleStream().toArray());
    Reals sines = steps.dividedBy(precision.fill(steps.size(), 4 * d + 2)).cosSinPi().sin();
    IntFunction<Reals> ofHalfAngles =
        multiple -> sines.select(d, k -> multiple * (2 * k + 1) % sines.size());
    Reals divisors = ofHalfAngles.apply(1).times(precision.real(2 * d + 1).sqrt());
    Matrix scores = new Matrix(z.axes(), precision.epsilon());
    return IntStream.rangeClosed(1, d)
        .mapToObj(j -> scores.transposeTimes(ofHalfAngles.apply(2 * j).dividedBy(divisors)))
        .toList();
  }
}
