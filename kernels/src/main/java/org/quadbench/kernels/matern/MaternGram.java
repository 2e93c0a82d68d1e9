package org.quadbench.kernels.matern;

import com.google.common.math.IntMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.quadbench.kernels.line.LineWork;
import org.quadbench.kernels.line.Scan;
import org.quadbench.kernels.line.SortedNodes;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.gram.Gram;

/**
 * The Matérn Gram matrix on an interval in O(N), on the sorted nodes. Running sums multiply by it,
 * and the {@link MarkovChain} finds the optimal rule.
 */
final class MaternGram implements FastGram {
  private final int m;
  private final Marginal.Uniform box;
  private final Cached<Matern.Constants> constants;
  private final Cached<MarkovChain> chains;
  private final LineWork product;
  private final LineWork solve;

  MaternGram(Marginal.Uniform box, Cached<Matern.Constants> constants) {
    this.m = constants.at(Precision.DOUBLE).p().size();
    this.box = box;
    this.constants = constants;
    chains = new Cached<>(p -> new MarkovChain(m, box.width(p).times(constants.at(p).rate()), p));
    product = new LineWork(10 + 5 * m, 200 * m);
    solve = new LineWork(12 + 6 * m * m, 60 * m * m);
  }

  @Override
  public Optional<Gram> on(Nodes nodes, Precision precision) {
    return Optional.of(new OnInterval(nodes, precision));
  }

  @Override
  public Optional<Work> product(Sampler sampler, int n) {
    return Optional.of(product.onAnyRung(n));
  }

  @Override
  public Optional<Work> solve(Sampler sampler, int n) {
    return Optional.of(solve.onAnyRung(n));
  }

  @Override
  public Optional<Work> least(Sampler sampler, Target target, int n) {
    return Optional.of(solve.onLowRungs(n));
  }

  private final class OnInterval implements Gram {
    private final Precision precision;
    private final int n;
    private final Once<SortedNodes> nodes;

    OnInterval(Nodes given, Precision precision) {
      this.precision = precision;
      n = given.size();
      nodes = new Once<>(() -> SortedNodes.onLine(given, precision));
    }

    @Override
    public Form form(Reals w) {
      product.require(n, precision);
      Reals r = gaps(nodes.get());
      Reals sorted = nodes.get().sorted(w);
      Reals fromBelow = upTo(r.slice(0, n), sorted);
      Reals fromAbove = upTo(r.slice(1, n + 1).reversed(), sorted.reversed()).reversed();
      Reals sums = nodes.get().unsorted(fromBelow.plus(fromAbove).minus(sorted));
      double absolute = w.abs().sum().at(0);
      return new Form(
          sums, w.dot(sums), precision.epsilon() * (32 + n / 8.0) * absolute * absolute);
    }

    /** Σ_{j≤i} w_j k(x_i, x_j), from the gap before each node. */
    private Reals upTo(Reals r, Reals w) {
      List<Reals> items = new ArrayList<>(List.of(r, w));
      while (items.size() <= m) {
        items.add(precision.fill(n, 0));
      }
      List<Reals> totals = Scan.of(items, this::joined);
      Reals sum = totals.get(1);
      for (int p = 1; p < m; p++) {
        sum = sum.plus(totals.get(p + 1).times(constants.at(precision).p().get(p)));
      }
      return sum;
    }

    /**
     * A run of nodes is its length, and Σ w_j t^p e^−t for p &lt; m, with t counted from its end.
     */
    private List<Reals> joined(List<Reals> earlier, List<Reals> later) {
      Reals r = later.get(0);
      Reals decay = r.negate().exp();
      List<Reals> run = new ArrayList<>(List.of(earlier.get(0).plus(r)));
      for (int p = 0; p < m; p++) {
        Reals moved = earlier.get(1);
        for (int q = 1; q <= p; q++) {
          moved = moved.times(r).plus(earlier.get(q + 1).times(IntMath.binomial(p, q)));
        }
        run.add(later.get(p + 1).plus(moved.times(decay)));
      }
      return run;
    }

    @Override
    public Optional<Score> leastError(Target target) {
      return distinct(target).map(kept -> chains.at(precision).leastError(gaps(kept)));
    }

    @Override
    public Optional<Reals> optimalWeights(Target target) {
      return distinct(target)
          .map(kept -> kept.unsorted(chains.at(precision).optimalWeights(gaps(kept))));
    }

    private Optional<SortedNodes> distinct(Target target) {
      solve.require(n, precision);
      return target.isOne() ? Optional.of(nodes.get().distinct()) : Optional.empty();
    }

    private Reals gaps(SortedNodes sorted) {
      return sorted.gaps(box.lower(), box.upper()).times(constants.at(precision).rate());
    }
  }
}
