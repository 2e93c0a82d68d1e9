package org.quadbench.kernels.sobolev;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.quadbench.kernels.line.LineWork;
import org.quadbench.kernels.line.SortedNodes;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Symmetric;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.gram.Gram;

/**
 * The one-dimensional Sobolev Gram matrix in O(N), on the sorted nodes. {@link Antiderivatives}
 * multiply by it in doubles and {@link RunningMoments} in any precision, and {@link Splines} solve
 * with it.
 */
final class SobolevGram implements FastGram {
  /** Splines of a higher order would need a wider {@link Band}. */
  private static final int HIGHEST_ORDER = Band.REACH + 1;

  /** Up to this size, and below arbitrary precision, the entries multiply faster than moments. */
  private static final int DENSE_UP_TO = 128;

  private static final LineWork PRODUCT = new LineWork(14, 200);

  private final Sobolev axis;
  private final KernelValues values;
  private final boolean splines;
  private final LineWork solve;
  private final RunningMoments moments;
  private final Cached<SplineFormulas> formulas;

  SobolevGram(Sobolev axis, KernelValues values) {
    int s = axis.order();
    this.axis = axis;
    this.values = values;
    splines = s <= HIGHEST_ORDER;
    solve = new LineWork(12 + s * (s + 7) / 2, 40 * s * s);
    moments = new RunningMoments(axis);
    formulas = new Cached<>(precision -> new SplineFormulas(axis, precision));
  }

  @Override
  public Optional<Gram> on(Nodes nodes, Precision precision) {
    return splines || !isSmall(nodes.size(), precision)
        ? Optional.of(new OnCircle(nodes, precision))
        : Optional.empty();
  }

  @Override
  public Optional<Work> product(Sampler sampler, int n) {
    return Optional.of(PRODUCT.onAnyRung(n));
  }

  @Override
  public Optional<Work> solve(Sampler sampler, int n) {
    return splines ? Optional.of(solve.onAnyRung(n)) : Optional.empty();
  }

  @Override
  public Optional<Work> least(Sampler sampler, Target target, int n) {
    return splines && isConstant(target) ? Optional.of(solve.onLowRungs(n)) : solve(sampler, n);
  }

  private static boolean isSmall(int n, Precision precision) {
    return n <= DENSE_UP_TO && !precision.arbitrary();
  }

  private static boolean isConstant(Target target) {
    List<Target.Term> terms = target.terms();
    return terms.isEmpty()
        || (terms.size() == 1 && terms.get(0).index() == 0 && terms.get(0).coefficient() == 1);
  }

  private final class OnCircle implements Gram {
    private final Nodes given;
    private final Precision precision;
    private final int n;
    private final Once<SortedNodes> nodes;
    private final Once<SortedNodes> distinct;
    private final Once<Reals> gaps;
    private final Once<Antiderivatives> antiderivatives;
    private final Once<Splines> solver = new Once<>(this::solver);
    private @Nullable Reals multiplied;
    private @Nullable Form last;

    OnCircle(Nodes given, Precision precision) {
      this.given = given;
      this.precision = precision;
      n = given.size();
      nodes = new Once<>(() -> SortedNodes.onCircle(given, precision));
      distinct = new Once<>(() -> nodes.get().distinct());
      gaps = new Once<>(() -> nodes.get().gapsAround());
      antiderivatives = new Once<>(() -> new Antiderivatives(axis, gaps.get()));
    }

    private Splines solver() {
      solve.require(n, precision);
      Reals between = distinct.get().size() == n ? gaps.get() : distinct.get().gapsAround();
      return new Splines(formulas.at(precision), between);
    }

    /** On very few nodes the antiderivatives would cancel across the wide gaps. */
    @Override
    public boolean centred() {
      return splines && precision.equals(Precision.DOUBLE) && n > 2 * HIGHEST_ORDER;
    }

    @Override
    public Form form(Reals w) {
      // Weights are multiplied to measure their residual, and again to be scored.
      if (last == null || !w.equals(multiplied)) {
        last =
            centred()
                ? unsorted(nodes.get(), antiderivatives.get().form(nodes.get().sorted(w)))
                : whole(w);
        multiplied = w;
      }
      return last;
    }

    private Form whole(Reals w) {
      PRODUCT.require(n, precision);
      Reals product =
          isSmall(n, precision)
              ? Symmetric.times(given.at(precision), values, w)
              : nodes
                  .get()
                  .unsorted(moments.times(nodes.get().coordinates(), nodes.get().sorted(w)));
      double absolute = w.abs().sum().at(0);
      // No value of the kernel exceeds 1 + 2ζ(2).
      double terms = 4.3 * absolute * absolute;
      return new Form(product, w.dot(product), precision.epsilon() * (16 + n / 8.0) * terms);
    }

    @Override
    public Optional<UnaryOperator<Reals>> inverse() {
      return splines ? Optional.of(b -> inverseForm(b).orElseThrow().product()) : Optional.empty();
    }

    @Override
    public Optional<Form> inverseForm(Reals b) {
      return splines
          ? Optional.of(solver.get())
              .map(found -> unsorted(distinct.get(), found.inverseForm(distinct.get().sorted(b))))
          : Optional.empty();
    }

    @Override
    public Optional<Score> leastError(Target target) {
      return splines && isConstant(target)
          ? Optional.of(solver.get().leastError())
          : Optional.empty();
    }

    @Override
    public Optional<Reals> optimalWeights(Target target) {
      return splines && isConstant(target)
          ? Optional.of(solver.get().optimalWeights()).map(distinct.get()::unsorted)
          : Optional.empty();
    }

    private static Form unsorted(SortedNodes order, Form form) {
      return new Form(order.unsorted(form.product()), form.value(), form.error());
    }
  }
}
