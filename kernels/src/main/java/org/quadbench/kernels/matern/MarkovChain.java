package org.quadbench.kernels.matern;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.circuit.Circuit;
import org.quadbench.numerics.circuit.Wire;
import org.quadbench.numerics.circuit.Wiring;
import org.quadbench.spi.Score;

/**
 * Optimal rules for the Matérn kernel on distinct nodes, in O(N) at one precision.
 *
 * <p>The least wce2 is the variance of the integral of a Gaussian process, given its values at the
 * nodes. Given the whole state there, the {@link MarkovGap gaps} are independent, and their
 * variances add. The derivatives u are not given: they have a block tridiagonal precision A, and
 * enter the integral as ℓᵀu, which adds ℓᵀA⁻¹ℓ. All terms are positive.
 */
final class MarkovChain {
  /** Entries are powers of a gap up to r^(2m+1), which must stay in the range of doubles. */
  private static final int LEAST_EXPONENT = -900;

  private final int m;
  private final Precision precision;

  /** λ times the length of the interval. */
  private final Real width;

  private final GapIntegrals integrals;
  private final Reduction reduction;

  /** For the first gap, the inner ones and the last. */
  private final List<Circuit> links = new ArrayList<>();

  private final List<Circuit> weights = new ArrayList<>();

  MarkovChain(int m, Real width, Precision precision) {
    this.m = m;
    this.precision = precision;
    this.width = width;
    integrals = new GapIntegrals(m, precision);
    reduction = new Reduction(m - 1, precision);
    // A link is on the derivatives at both ends, and then on I.
    int[] unknown =
        IntStream.rangeClosed(1, 2 * m)
            .filter(a -> a != m)
            .map(a -> a == 2 * m ? m : MarkovGap.state(m, a))
            .toArray();
    for (Function<MarkovGap, WireMatrix> kind :
        List.<Function<MarkovGap, WireMatrix>>of(
            MarkovGap::first, MarkovGap::between, MarkovGap::last)) {
      Function<Wiring, WireMatrix> matrix = in -> kind.apply(new MarkovGap(in, m));
      links.add(new Circuit(precision, in -> Reduction.link(matrix.apply(in), unknown)));
      weights.add(new Circuit(precision, in -> weights(in, matrix.apply(in))));
    }
  }

  /** The least wce2, from the N + 1 gaps in the time t = λx. */
  Score leastError(Reals r) {
    Reduction.Reduced reduced = reduction.reduce(onGaps(links, checked(r)), false);
    if (!precision.arbitrary() && !(-reduced.corner().at(0) > Math.scalb(1.0, LEAST_EXPONENT))) {
      throw new Imprecise("the variance leaves the range of doubles");
    }
    // White noise of size 1 gives f a variance other than k(x,x) = 1.
    Real unit = width.pow(-2).dividedBy(-MarkovGap.stationary(m - 1, m - 1));
    double value = reduced.corner().times(unit).at(0);
    // Conditioning on the states at both ends costs a gap about six bits for each of the m.
    double relative = precision.epsilon() * ((1 << (6 * m + 2)) + 256 * reduced.loss());
    return Score.rounded(value, relative * value);
  }

  /** The coefficients of f(x_i) in the integral's conditional mean: ℓ_f − A_fu A⁻¹ℓ. */
  Reals optimalWeights(Reals r) {
    List<Reals> arrays = new ArrayList<>(checked(r));
    int n = r.size() - 1;
    for (Reals u : reduction.reduce(onGaps(links, arrays), true).unknowns()) {
      arrays.add(u.slice(0, n + 1));
      arrays.add(u.slice(1, n + 2));
    }
    List<Reals> ends = onGaps(weights, arrays);
    return ends.get(0).slice(1, n + 1).plus(ends.get(1).slice(0, n)).times(width.pow(-1));
  }

  /** A gap's part in the weights at its two ends. The unknowns follow its five arrays. */
  private List<Wire> weights(Wiring in, WireMatrix matrix) {
    List<Wire> parts = new ArrayList<>();
    int left = MarkovGap.state(m, 0);
    for (int f : new int[] {left, left + m}) {
      Wire part = matrix.get(f, m);
      for (int k = 1; k < m; k++) {
        part =
            part.minus(matrix.get(f, left + k).times(in.input(3 + 2 * k, 0)))
                .minus(matrix.get(f, left + m + k).times(in.input(4 + 2 * k, 0)));
      }
      parts.add(part);
    }
    return parts;
  }

  private List<Reals> checked(Reals r) {
    double least = Math.scalb(1.0, LEAST_EXPONENT / (2 * m + 1));
    for (int i = 1; i < r.size() - 1 && !precision.arbitrary(); i++) {
      if (r.at(i) < least) {
        throw new Imprecise("a power of a gap leaves the range of doubles");
      }
    }
    return integrals.of(r);
  }

  /** The results of three circuits on the first gap, the inner ones and the last. */
  private static List<Reals> onGaps(List<Circuit> circuits, List<Reals> arrays) {
    int n = arrays.get(0).size();
    int[] cuts = {0, 1, n - 1, n};
    List<List<Reals>> parts = new ArrayList<>();
    for (int k = 0; k < 3; k++) {
      if (cuts[k] < cuts[k + 1]) {
        parts.add(circuits.get(k).run(arrays, cuts[k], cuts[k + 1] - cuts[k], 1));
      }
    }
    return IntStream.range(0, parts.get(0).size())
        .mapToObj(k -> Reals.concat(parts.stream().map(part -> part.get(k)).toList()))
        .toList();
  }
}
