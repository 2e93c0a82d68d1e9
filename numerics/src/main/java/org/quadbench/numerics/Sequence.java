package org.quadbench.numerics;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** A sequence of constants, whose leading terms are kept for each precision. */
public final class Sequence {
  /** Asking a formula for one term this far out does not compute those before it. */
  private static final int NEAR = 256;

  private final Step step;
  private final int near;
  private final ConcurrentMap<Integer, Prefix> prefixes = new ConcurrentHashMap<>();

  private record Prefix(List<Real> terms, Reals rounded) {}

  /** A term from its index. */
  @FunctionalInterface
  public interface Formula {
    Real at(int index, Precision precision);
  }

  /** A term from those before it. */
  @FunctionalInterface
  public interface Step {
    Real at(int index, List<Real> earlier, Precision precision);
  }

  /** From a formula for each term. */
  public Sequence(Formula formula) {
    this((index, earlier, precision) -> formula.at(index, precision), NEAR);
  }

  private Sequence(Step step, int near) {
    this.step = step;
    this.near = near;
  }

  /** From a recurrence. */
  public static Sequence recurrent(Step step) {
    return new Sequence(step, Integer.MAX_VALUE);
  }

  /** One term, with its guard bits. */
  public Real at(int index, Precision precision) {
    List<Real> known = atLeast(index < near ? index + 1 : 0, precision).terms();
    return index < known.size() ? known.get(index) : step.at(index, known, precision);
  }

  /** The first {@code count} terms. */
  public Reals first(int count, Precision precision) {
    return atLeast(count, precision).rounded().slice(0, count);
  }

  private Prefix atLeast(int count, Precision precision) {
    Prefix known = prefixes.get(precision.bits());
    return known != null && known.terms().size() >= count ? known : grown(count, precision);
  }

  private synchronized Prefix grown(int count, Precision precision) {
    Prefix known = prefixes.get(precision.bits());
    List<Real> terms = new ArrayList<>(known == null ? List.of() : known.terms());
    int size = terms.size() < count ? Math.max(count, terms.size() * 5 / 4) : terms.size();
    while (terms.size() < size) {
      terms.add(step.at(terms.size(), terms, precision));
    }
    Prefix longer = new Prefix(terms, precision.of(terms.toArray(Real[]::new)));
    prefixes.put(precision.bits(), longer);
    return longer;
  }
}
