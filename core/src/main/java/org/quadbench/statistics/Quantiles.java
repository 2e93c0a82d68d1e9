package org.quadbench.statistics;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.distribution.TDistribution;

/** Quantiles of two laws. Each takes a root search, and a run asks for the same few many times. */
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

  static double gamma(int shape, double p) {
    return GAMMA.computeIfAbsent(
        new Key(shape, p),
        key -> new GammaDistribution(null, shape, 1).inverseCumulativeProbability(p));
  }
}
