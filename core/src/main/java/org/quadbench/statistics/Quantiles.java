package org.quadbench.statistics;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.special.Erf;

/** Quantiles of three laws. Those that take a root search are kept, as a run needs only a few. */
final class Quantiles {
  private static final Map<Key, Double> STUDENT = new ConcurrentHashMap<>();
  private static final Map<Key, Double> GAMMA = new ConcurrentHashMap<>();

  private record Key(long parameter, double p) {}

  private Quantiles() {}

  static double student(long freedom, double p) {
    return STUDENT.computeIfAbsent(
        new Key(freedom, p),
        key -> new TDistribution(null, (double) freedom).inverseCumulativeProbability(p));
  }

  static double normal(double p) {
    return Math.sqrt(2) * Erf.erfInv(2 * p - 1);
  }

  /** The normal value that is as rare as this value of Student's t, by Wallace's approximation. */
  static double normalised(double t, long freedom) {
    double v = (double) freedom;
    return Math.copySign((8 * v + 1) / (8 * v + 3) * Math.sqrt(v * StrictMath.log1p(t * t / v)), t);
  }

  static double gamma(int shape, double p) {
    return GAMMA.computeIfAbsent(
        new Key(shape, p),
        key -> new GammaDistribution(null, shape, 1).inverseCumulativeProbability(p));
  }
}
