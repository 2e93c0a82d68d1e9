package org.quadbench.kernels.sobolev;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.jspecify.annotations.Nullable;
import org.quadbench.kernels.axis.Order;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.gram.Gram;

/**
 * The one-dimensional Sobolev Gram matrix as the periodic spline problem that it is: {@link
 * Antiderivatives} multiply by it and {@link Splines} solve with it, on the sorted nodes.
 */
final class SobolevCentredGram implements FastGram {
  /** Doubles resolve higher orders only on so few nodes that the matrix is as fast. */
  private static final int HIGHEST_ORDER = 4;

  private static final int FEWEST_NODES = 2 * HIGHEST_ORDER + 1;

  private final Sobolev axis;
  private final Supplier<GaussIntegrator> gauss;

  SobolevCentredGram(Sobolev axis) {
    this.axis = axis;
    this.gauss = Suppliers.memoize(() -> new GaussIntegratorFactory().legendre(axis.order(), 0, 1));
  }

  @Override
  public Optional<Gram> on(Nodes nodes, Precision precision) {
    return !precision.equals(Precision.DOUBLE)
            || axis.order() > HIGHEST_ORDER
            || nodes.size() < FEWEST_NODES
        ? Optional.empty()
        : Optional.of(new OnCircle(nodes));
  }

  private final class OnCircle implements Gram {
    private final int[] order;
    private final double[] gaps;
    private final Antiderivatives antiderivatives;
    private final Once<Splines> splines;
    private @Nullable Reals multiplied;
    private @Nullable Form last;
    private final Once<double[]> best = new Once<>(this::bestRule);
    private final Once<Double> bestSquare = new Once<>(this::bestSquare);

    OnCircle(Nodes nodes) {
      double[] x = nodes.at(Precision.DOUBLE).axis(0).toDoubles();
      // What rounding took from defined nodes, which the gaps need for their relative accuracy.
      double[] rest =
          nodes.isDefined()
              ? nodes
                  .at(Precision.DOUBLE_DOUBLE)
                  .axis(0)
                  .minus(Precision.DOUBLE_DOUBLE.of(x))
                  .toDoubles()
              : new double[x.length];
      int n = x.length;
      order = Order.increasing(x);
      gaps = new double[n];
      for (int i = 0; i < n; i++) {
        int here = order[i];
        int next = order[i < n - 1 ? i + 1 : 0];
        double gap = i < n - 1 ? x[next] - x[here] : 1 - x[here] + x[next];
        gaps[i] = 2 * Math.PI * (gap + (rest[next] - rest[here]));
      }
      antiderivatives = new Antiderivatives(axis, gaps);
      splines = new Once<>(() -> new Splines(axis, gaps, gauss.get()));
    }

    @Override
    public Form form(Reals w) {
      // Weights are multiplied to measure their residual, and again to be scored.
      if (last == null || !w.equals(multiplied)) {
        multiplied = w;
        last = multiply(w);
      }
      return last;
    }

    private Form multiply(Reals w) {
      double[] sorted = sorted(w);
      double[] product = antiderivatives.times(sorted);
      return new Form(
          unsorted(product),
          Precision.DOUBLE.of(Rows.dot(sorted, product, 0, product.length)),
          antiderivatives.formError());
    }

    @Override
    public boolean centred() {
      return true;
    }

    @Override
    public Optional<UnaryOperator<Reals>> inverse() {
      return Optional.of(this::solve);
    }

    /** The best rule w* of mass 1 has K w* = (w*ᵀK w*)·1, so it supplies the constant in b. */
    private Reals solve(Reals b) {
      double[] sorted = sorted(b);
      int n = sorted.length;
      double mass = Rows.dot(best.get(), sorted, 0, n) / bestSquare.get();
      double[] w = splines.get().solve(sorted);
      Rows.add(w, mass, best.get(), 0, n);
      return unsorted(w);
    }

    /** The trapezoidal rule, corrected. */
    private double[] bestRule() {
      int n = gaps.length;
      double[] w = new double[n];
      for (int i = 0; i < n; i++) {
        w[i] = (gaps[i == 0 ? n - 1 : i - 1] + gaps[i]) / (4 * Math.PI);
      }
      Rows.add(w, -1, splines.get().solve(antiderivatives.times(w)), 0, n);
      return w;
    }

    private double bestSquare() {
      return 1 + Rows.dot(best.get(), antiderivatives.times(best.get()), 0, gaps.length);
    }

    private double[] sorted(Reals values) {
      double[] sorted = new double[order.length];
      for (int i = 0; i < sorted.length; i++) {
        sorted[i] = values.at(order[i]);
      }
      return sorted;
    }

    private Reals unsorted(double[] sorted) {
      double[] values = new double[order.length];
      for (int i = 0; i < sorted.length; i++) {
        values[order[i]] = sorted[i];
      }
      return Precision.DOUBLE.of(values);
    }
  }
}
