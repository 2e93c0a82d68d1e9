package org.quadbench.kernels.axis;

import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Sequence;
import org.quadbench.spi.Spectrum;

/** A spectrum from two formulas, which keeps what they give. */
public final class Eigenvalues implements Spectrum {
  private final Sequence eigenvalues;

  private final boolean exponential;
  private final Memo<Sum, Real> tails;

  /** See {@link Spectrum#tail}. */
  @FunctionalInterface
  public interface Tail {
    Real of(int count, int power, Precision precision);
  }

  private record Sum(int count, int power, Precision precision) {}

  public Eigenvalues(Sequence.Formula eigenvalue, Tail tail, boolean exponential) {
    this.eigenvalues = new Sequence(eigenvalue);
    tails = Memo.ofRecent(20_000, sum -> tail.of(sum.count, sum.power, sum.precision));
    this.exponential = exponential;
  }

  @Override
  public Real eigenvalue(int index, Precision precision) {
    return eigenvalues.at(index, precision);
  }

  @Override
  public Reals first(int count, Precision precision) {
    return eigenvalues.first(count, precision);
  }

  @Override
  public Real tail(int count, int power, Precision precision) {
    return tails.at(new Sum(count, power, precision));
  }

  @Override
  public boolean exponential() {
    return exponential;
  }
}
