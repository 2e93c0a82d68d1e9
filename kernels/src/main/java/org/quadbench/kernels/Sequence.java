package org.quadbench.kernels;

import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/** A sequence of constants, whose leading terms are kept for each precision. */
final class Sequence {
  /** Asking for one term this far out does not compute those before it. */
  private static final int NEAR = 256;

  private final Cached<Prefix> prefixes;

  /** The formula of the terms. */
  @FunctionalInterface
  interface Formula {
    Real at(int index, Precision precision);
  }

  Sequence(Formula formula) {
    prefixes = new Cached<>(precision -> new Prefix(formula, precision));
  }

  Real at(int index, Precision precision) {
    return prefixes.at(precision).term(index);
  }

  Reals first(int count, Precision precision) {
    return prefixes.at(precision).atLeast(count).rounded().slice(0, count);
  }

  /** At least the first {@code count} terms, with their guard bits. */
  List<Real> terms(int count, Precision precision) {
    return prefixes.at(precision).atLeast(count).terms();
  }

  private record Known(List<Real> terms, Reals rounded) {}

  private static final class Prefix {
    private final Formula formula;
    private final Precision precision;
    private volatile Known known;

    Prefix(Formula formula, Precision precision) {
      this.formula = formula;
      this.precision = precision;
      known = new Known(List.of(), precision.fill(0, 0));
    }

    Real term(int index) {
      return index < Math.max(NEAR, known.terms().size())
          ? atLeast(index + 1).terms().get(index)
          : formula.at(index, precision);
    }

    Known atLeast(int count) {
      Known now = known;
      return now.terms().size() >= count ? now : grow(count);
    }

    private synchronized Known grow(int count) {
      int size = known.terms().size();
      if (size < count) {
        Real[] terms = known.terms().toArray(new Real[Math.max(count, size + size / 2)]);
        for (int index = size; index < terms.length; index++) {
          terms[index] = formula.at(index, precision);
        }
        known = new Known(List.of(terms), precision.of(terms));
      }
      return known;
    }
  }
}
