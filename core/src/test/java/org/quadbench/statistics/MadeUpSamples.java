package org.quadbench.statistics;

import java.util.List;
import java.util.function.DoubleSupplier;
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
    return new Known(n, expected, Double.NaN, Double.NaN, Double.NaN);
  }

  static Sample of(Nature nature, Known known, double... values) {
    Sample sample = new Sample(nature, known, 0);
    DoubleStream.of(values).forEach(value -> add(sample, Status.OK, value, 0));
    return sample;
  }

  static Sample of(double... values) {
    return of(ERROR, known(1, Double.NaN), values);
  }

  /** The sample with one more trial. */
  static Sample add(Sample sample, Status status, double value, double error) {
    Reading reading = new Reading(value, error);
    sample.add(sample.size(), status, reading, reading);
    return sample;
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
