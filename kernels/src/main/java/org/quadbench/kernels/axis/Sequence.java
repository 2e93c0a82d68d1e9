package org.quadbench.kernels.axis;

import java.util.ArrayList;
import java.util.List;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;

/** A sequence of constants, whose leading terms are kept for each precision. */
public final class Sequence {
  /** Asking a formula for one term this far out does not compute those before it. */
  private static final int NEAR = 256;

  private final Step step;
  private final int near;
  private final Cached<Prefix> prefixes = new Cached<>(Prefix::new);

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

  public Sequence(Formula formula) {
    this((index, earlier, precision) -> formula.at(index, precision), NEAR);
  }

  private Sequence(Step step, int near) {
    this.step = step;
    this.near = near;
  }

  public static Sequence recurrent(Step step) {
    return new Sequence(step, Integer.MAX_VALUE);
  }

  public Real at(int index, Precision precision) {
    List<Real> known = terms(index < near ? index + 1 : 0, precision);
    return index < known.size() ? known.get(index) : step.at(index, known, precision);
  }

  public Reals first(int count, Precision precision) {
    return prefixes.at(precision).atLeast(count).rounded().slice(0, count);
  }

  /** At least the first {@code count} terms, with their guard bits. */
  public List<Real> terms(int count, Precision precision) {
    return prefixes.at(precision).atLeast(count).terms();
  }

  private record Known(List<Real> terms, Reals rounded) {}

  private final class Prefix {
    private final Precision precision;
    private volatile Known known;

    Prefix(Precision precision) {
      this.precision = precision;
      known = new Known(List.of(), precision.fill(0, 0));
    }

    Known atLeast(int count) {
      Known now = known;
      return now.terms().size() >= count ? now : grow(count);
    }

    private synchronized Known grow(int count) {
      int size = known.terms().size();
      if (size < count) {
        List<Real> terms = new ArrayList<>(known.terms());
        while (terms.size() < Math.max(count, size + size / 4)) {
          terms.add(step.at(terms.size(), terms, precision));
        }
        known = new Known(List.copyOf(terms), precision.of(terms.toArray(Real[]::new)));
      }
      return known;
    }
  }
}
