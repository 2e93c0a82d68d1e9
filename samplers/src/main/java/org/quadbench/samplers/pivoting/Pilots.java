package org.quadbench.samplers.pivoting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.measure.Domain;

/** Points where the residual variance is likely to peak, from which its bound is estimated. */
final class Pilots {
  private Pilots() {}

  /**
   * Points between the nodes, beyond the outermost ones, on the boundary, and drawn from the
   * proposal.
   */
  static List<double[]> around(List<double[]> nodes, Dilation proposal, Rng rng) {
    Domain domain = proposal.measure().domain();
    List<double[]> pilots = new ArrayList<>();
    // Off a product of intervals there is no between and no beyond, so draws must find the gaps.
    boolean product = !proposal.axes().isEmpty();
    for (int i = 0; i < 48 + (product ? nodes.size() / 4 : 3 * nodes.size()); i++) {
      pilots.add(proposal.draw(rng));
    }
    if (nodes.isEmpty() || !product) {
      return pilots;
    }
    for (int i = 0; i < 16 + nodes.size() / 4 && domain.dimension() > 1; i++) {
      pilots.add(onBoundary(proposal.draw(rng), domain, rng));
    }
    List<double[]> sorted = nodes.stream().sorted(along(0)).toList();
    for (int i = 1; i < sorted.size(); i++) {
      double[] left = sorted.get(i - 1);
      double[] middle = sorted.get(i).clone();
      Arrays.setAll(middle, a -> (left[a] + middle[a]) / 2);
      pilots.add(middle);
    }
    for (int a = 0; a < domain.dimension(); a++) {
      double reach = 4 * proposal.axes().get(a).spread();
      pilots.addAll(beyond(Collections.min(nodes, along(a)), a, domain.lower(a), reach));
      pilots.addAll(beyond(Collections.max(nodes, along(a)), a, domain.upper(a), reach));
    }
    return pilots;
  }

  /** Moves most coordinates to an end, if they have one: r peaks on edges, and most at corners. */
  private static double[] onBoundary(double[] x, Domain domain, Rng rng) {
    for (int a = 0; a < x.length; a++) {
      int choice = rng.nextInt(3);
      double end = choice == 0 ? domain.lower(a) : domain.upper(a);
      x[a] = choice < 2 && Double.isFinite(end) ? end : x[a];
    }
    return x;
  }

  /** Points from a node towards an end of one axis, each half as far as the one before. */
  private static List<double[]> beyond(double[] node, int axis, double end, double reach) {
    double step = Double.isFinite(end) ? end - node[axis] : Math.copySign(reach, end);
    List<double[]> points = new ArrayList<>();
    for (int halvings = 0; halvings < (Double.isFinite(end) ? 3 : 7); halvings++) {
      double[] point = node.clone();
      point[axis] =
          halvings == 0 && Double.isFinite(end) ? end : node[axis] + Math.scalb(step, -halvings);
      points.add(point);
    }
    return points;
  }

  private static Comparator<double[]> along(int axis) {
    return Comparator.comparingDouble(x -> x[axis]);
  }
}
