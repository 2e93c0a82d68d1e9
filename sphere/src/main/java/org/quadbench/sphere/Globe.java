package org.quadbench.sphere;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.quadbench.spi.measure.Picture;

/** The sphere as seen from far away, a little above its equator. */
final class Globe implements Picture {
  private static final double TILT = Math.toRadians(25);
  private static final int STEPS = 72;

  @Override
  public String view() {
    return "on a globe, with those of its far side pale";
  }

  /** The rotation that takes the eye's direction (cos t, 0, sin t) to (0, 0, 1), with north up. */
  @Override
  public double[] project(double[] x) {
    double cos = StrictMath.cos(TILT);
    double sin = StrictMath.sin(TILT);
    return new double[] {x[1], cos * x[2] - sin * x[0], cos * x[0] + sin * x[2]};
  }

  /** The rim, and the parallels and meridians at every 30°. */
  @Override
  public List<List<double[]>> outlines() {
    List<List<double[]>> lines = new ArrayList<>();
    // The rim is drawn a hair towards the eye, so that rounding hides none of it.
    lines.add(
        circle(
            a ->
                new double[] {
                  1e-9 - StrictMath.sin(TILT) * StrictMath.sin(a),
                  StrictMath.cos(a),
                  StrictMath.cos(TILT) * StrictMath.sin(a)
                }));
    for (int degrees = 0; degrees < 180; degrees += 30) {
      double angle = Math.toRadians(degrees);
      lines.add(circle(a -> at(a, angle + Math.PI / 12)));
      if (degrees > 0) {
        lines.add(circle(a -> at(angle, a)));
      }
    }
    return lines;
  }

  private static List<double[]> circle(DoubleFunction<double[]> point) {
    return IntStream.rangeClosed(0, STEPS)
        .mapToObj(i -> point.apply(2 * Math.PI * i / STEPS))
        .toList();
  }

  private static double[] at(double fromNorth, double longitude) {
    double radius = StrictMath.sin(fromNorth);
    return new double[] {
      radius * StrictMath.cos(longitude),
      radius * StrictMath.sin(longitude),
      StrictMath.cos(fromNorth)
    };
  }
}
