package org.quadbench.kernels.axis;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Spectrum;

/** A spectrum from two formulas, which keeps what they give. */
public final class Eigenvalues implements Spectrum {
  private final Sequence eigenvalues;
  private final Tail tail;
  private final boolean exponential;
  private final Cache<Sum, Real> tails = CacheBuilder.newBuilder().maximumSize(20_000).build();

  /** See {@link Spectrum#tail}. */
  @FunctionalInterface
  public interface Tail {
    Real of(int count, int power, Precision precision);
  }

  private record Sum(int count, int power, int bits) {}

  public Eigenvalues(Sequence.Formula eigenvalue, Tail tail, boolean exponential) {
    this.eigenvalues = new Sequence(eigenvalue);
    this.tail = tail;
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
    return tails
        .asMap()
        .computeIfAbsent(
            new Sum(count, power, precision.bits()), sum -> tail.of(count, power, precision));
  }

  @Override
  public boolean exponential() {
    return exponential;
  }
}
