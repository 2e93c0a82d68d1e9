package org.quadbench.kernels.values;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.DoubleDoubles;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;
import org.quadbench.vocabulary.SquareRoot;

/**
 * k(x,y) = exp(Σ_a e_a) · Π_a m_a, with an {@link AxisFactor} for each axis and one exponential.
 */
public final class ProductValues implements KernelValues, SquareRoot {
  private static final ThreadLocal<RowChunk> CHUNKS = ThreadLocal.withInitial(RowChunk::new);

  private final List<AxisFactor> factors;
  private final boolean hasExponent;

  private ProductValues(List<AxisFactor> factors) {
    this.factors = factors;
    hasExponent = factors.stream().anyMatch(AxisFactor::hasExponent);
  }

  /** On a line. */
  public static KernelValues of(AxisFactor factor) {
    return new ProductValues(List.of(factor));
  }

  /** The product of those that {@link #of} made. */
  public static KernelValues joined(List<KernelValues> axes) {
    return new ProductValues(axes.stream().map(k -> ((ProductValues) k).factors.get(0)).toList());
  }

  @Override
  public Reals at(Points x, Points y) {
    Reals exponent = null;
    Reals product = null;
    for (int a = 0; a < factors.size(); a++) {
      AxisFactor.Parts parts = factors.get(a).at(x.axis(a), y.axis(a));
      exponent = combined(exponent, parts.exponent(), Reals::plus);
      product = combined(product, parts.multiplier(), Reals::times);
    }
    return Objects.requireNonNull(
        combined(exponent == null ? null : exponent.exp(), product, Reals::times));
  }

  /** Both, or whichever is there. */
  private static @Nullable Reals combined(
      @Nullable Reals a, @Nullable Reals b, BinaryOperator<Reals> both) {
    return a == null ? b : b == null ? a : both.apply(a, b);
  }

  @Override
  public void row(double[] x, double[][] y, int from, int to, double[] out) {
    Arrays.fill(out, from, to, hasExponent ? 0 : 1);
    if (hasExponent) {
      for (int a = 0; a < x.length; a++) {
        factors.get(a).addExponent(x[a], y[a], from, to, out);
      }
      Rows.exp(out, out, from, to);
    }
    for (int a = 0; a < x.length; a++) {
      factors.get(a).multiply(x[a], y[a], from, to, out);
    }
  }

  @Override
  public void row(Points x, int i, Points y, int from, DoubleDoubles out) {
    RowChunk chunk = CHUNKS.get();
    for (int start = from; start < y.size(); start += chunk.count) {
      chunk.setOnes(start, y.size());
      for (int a = 0; a < factors.size(); a++) {
        factors.get(a).multiply(x.axis(a), i, y.axis(a), chunk);
      }
      out.copyFrom(chunk.finished(), 0, start, chunk.count);
    }
  }

  @Override
  public double[] representative(double[] x) {
    double[] point = x;
    for (int a = 0; a < x.length; a++) {
      if ((x[a] == 1 || x[a] == 0) && factors.get(a).periodic()) {
        point = point.clone();
        point[a] = 0;
      }
    }
    return point;
  }

  @Override
  public boolean rootIsSquare() {
    return factors.stream().allMatch(AxisFactor::gaussian);
  }

  @Override
  public boolean analytic() {
    return factors.stream().allMatch(AxisFactor::gaussian);
  }
}
