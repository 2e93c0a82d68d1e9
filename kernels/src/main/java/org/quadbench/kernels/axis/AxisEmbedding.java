package org.quadbench.kernels.axis;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Embedding;

/** The embedding of one axis, from its three formulas. */
public final class AxisEmbedding implements Embedding {
  private final UnaryOperator<Reals> mean;
  private final Cached<Real> squaredNorm;
  private final Function<Precision, Real> trace;

  public AxisEmbedding(
      UnaryOperator<Reals> mean,
      Function<Precision, Real> squaredNorm,
      Function<Precision, Real> trace) {
    this.mean = mean;
    this.squaredNorm = new Cached<>(squaredNorm);
    this.trace = trace;
  }

  @Override
  public Reals at(Points x) {
    return mean.apply(x.axis(0));
  }

  @Override
  public Real squaredNorm(Precision precision) {
    return squaredNorm.at(precision);
  }

  @Override
  public Optional<Real> trace(Precision precision) {
    return Optional.of(trace.apply(precision));
  }
}
