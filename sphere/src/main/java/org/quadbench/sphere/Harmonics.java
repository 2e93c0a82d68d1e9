package org.quadbench.sphere;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Basis;

/**
 * The real spherical harmonics, by degree l and then in the order m = 0, cos φ, sin φ, cos 2φ, ….
 *
 * <p>Each is Q_lm(z) times the real or imaginary part of (x + iy)^m, where the polynomials follow
 * from z·Q_l = b_{l+1} Q_{l+1} + b_l Q_{l−1} with b_l² = (l² − m²)/(4l² − 1).
 */
record Harmonics() implements Basis.FromConstant {
  private record Place(int degree, int order, Precision precision) {}

  /** The factors on z·Q_{l−1} and on Q_{l−2} that give Q_l; at l = m, the constant Q_m itself. */
  private record Step(Real ahead, Real behind) {}

  private static final Memo<Place, Step> STEPS = Memo.ofRecent(1 << 18, Harmonics::step);

  static int degree(int index) {
    return IntMath.sqrt(index, RoundingMode.FLOOR);
  }

  private static int order(int index) {
    return (index - degree(index) * degree(index) + 1) / 2;
  }

  @Override
  public List<Reals> at(int[] indices, Points points) {
    Points x = Sphere.directions(points);
    Precision precision = x.precision();
    SortedMap<Integer, List<Integer>> byOrder = new TreeMap<>();
    for (int k = 0; k < indices.length; k++) {
      byOrder.computeIfAbsent(order(indices[k]), m -> new ArrayList<>()).add(k);
    }
    Reals[] rows = new Reals[indices.length];
    Reals.CosSin wave = new Reals.CosSin(precision.fill(x.size(), 1), precision.fill(x.size(), 0));
    int m = 0;
    for (Map.Entry<Integer, List<Integer>> wanted : byOrder.entrySet()) {
      for (; m < wanted.getKey(); m++) {
        wave = wave.turned(new Reals.CosSin(x.axis(0), x.axis(1)));
      }
      Reals previous = precision.fill(x.size(), 0);
      Reals current = previous.plus(STEPS.at(new Place(m, m, precision)).ahead());
      int l = m;
      for (int k : wanted.getValue()) {
        while (l < degree(indices[k])) {
          Step step = STEPS.at(new Place(++l, m, precision));
          Reals next =
              x.axis(2).times(current).times(step.ahead()).minus(previous.times(step.behind()));
          previous = current;
          current = next;
        }
        rows[k] = current.times(m > 0 && (indices[k] - l * l) % 2 == 0 ? wave.sin() : wave.cos());
      }
    }
    return List.of(rows);
  }

  private static Step step(Place place) {
    Precision precision = place.precision();
    int m = place.order();
    if (place.degree() == m) {
      Real square = precision.real(m == 0 ? 1 : 2);
      for (int k = 1; k <= m; k++) {
        square = square.times(2.0 * k + 1).dividedBy(2.0 * k);
      }
      return new Step(square.sqrt(), precision.real(0));
    }
    Real ahead = beside(place.degree(), m, precision).pow(-1);
    return new Step(ahead, ahead.times(beside(place.degree() - 1, m, precision)));
  }

  private static Real beside(double l, double m, Precision precision) {
    return l == m
        ? precision.real(0)
        : precision.real(l * l - m * m).dividedBy(4 * l * l - 1).sqrt();
  }
}
