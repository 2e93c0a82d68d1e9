package org.quadbench.statistics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.quadbench.report.Curve.Point;
import org.quadbench.spi.Status;

/** Made-up samples. */
final class MadeUpSamples {
  static final Nature ERROR = new Nature(true, false, false, false);
  static final Nature SIGNED = new Nature(true, true, false, false);
  static final Nature WORST_CASE = new Nature(true, false, true, false);
  static final Nature FIXED = new Nature(false, false, true, false);

  private MadeUpSamples() {}

  static Known known(int n, double expected) {
    return new Known(n, 0, expected, Double.NaN, Double.NaN, Double.NaN);
  }

  static Sample of(Nature nature, Known known, double... values) {
    return new Sample(nature, known, values.length, ok(values));
  }

  static Sample of(double... values) {
    return of(ok(values));
  }

  static Sample of(List<Observation> trials) {
    return new Sample(ERROR, known(1, Double.NaN), trials.size(), trials);
  }

  /** Trials that are ok, and then one with this status, value and error. */
  static Sample endingIn(Status status, double value, double error, double... before) {
    List<Observation> trials = ok(before);
    trials.add(new Observation(before.length, status, value, error));
    return of(trials);
  }

  /** The one trial of a fixed rule. */
  static Point lone(Known known, Status status, double value, double error) {
    return new Sample(FIXED, known, 1, List.of(new Observation(0, status, value, error))).point();
  }

  static List<Observation> ok(double... values) {
    return IntStream.range(0, values.length)
        .mapToObj(r -> new Observation(r, Status.OK, values[r], 0))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  static double[] draws(int count, DoubleSupplier law) {
    return DoubleStream.generate(law).limit(count).toArray();
  }

  /** The same law and exact mean at each of some sizes. */
  static List<Point> curve(
      Nature nature, int sizes, int draws, double expected, DoubleSupplier law) {
    return IntStream.rangeClosed(1, sizes)
        .mapToObj(n -> of(nature, known(n, expected), draws(draws, law)).point())
        .toList();
  }
}
