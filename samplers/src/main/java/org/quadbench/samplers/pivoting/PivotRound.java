package org.quadbench.samplers.pivoting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.samplers.pivoting.Residuals.Pivot;
import org.quadbench.spi.KernelValues;

/**
 * One round of rejection sampling from r·ω (Epperly, Tropp and Webber 2024). A batch of proposals
 * is screened against the residual so far, and the few that pass are decided in turn, each given
 * those accepted before it. New nodes only lower r, so a bound on r·ω/q holds from then on.
 */
final class PivotRound {
  /** A new bound is this many times the largest r·ω/q at a pilot. */
  private static final double MARGIN = 2;

  /**
   * From so many nodes on, proposals are first sifted by the residual of the earliest nodes alone,
   * which is larger and costs a seventh as much.
   */
  private static final int SIFTED_FROM = 96;

  private final int firstProposal;
  private final double[][] points;
  private final double[] ratios;
  private final double[] uniforms;

  /**
   * A draw after some rounds.
   *
   * @param pivots the nodes, factored at the precision of the last round
   * @param bound on r·ω/q
   * @param passing the chance that a proposal of the last round passed the screen, never 0
   * @param peaks its points with the largest r·ω/q, which make good pilots
   */
  record State(
      List<double[]> nodes,
      List<Pivot> pivots,
      double bound,
      double passing,
      List<double[]> peaks) {
    State {
      passing = passing > 0 ? passing : Double.MIN_NORMAL;
    }

    /** The nodes are factored again if the precision has risen. */
    private List<Pivot> pivots(KernelValues kernel, Precision precision) {
      if (pivots.isEmpty() || pivots.get(0).lower().precision().equals(precision)) {
        return pivots;
      }
      Residuals r = new Residuals(kernel, Points.of(precision, nodes.toArray(double[][]::new)));
      r.add(0, nodes.size());
      return r.pivots();
    }
  }

  /** Draws all the round's random numbers. */
  PivotRound(List<double[]> pilots, Dilation proposal, int batch, Rng rng) {
    firstProposal = pilots.size();
    points = new double[firstProposal + batch][];
    uniforms = new double[points.length];
    ratios = new double[points.length];
    for (int i = 0; i < points.length; i++) {
      points[i] = i < firstProposal ? pilots.get(i) : proposal.draw(rng);
      uniforms[i] = i < firstProposal ? 0 : rng.uniform();
      ratios[i] = proposal.ratio(points[i]);
    }
  }

  /** Some of another round's proposals. */
  private PivotRound(PivotRound round, int[] positions) {
    firstProposal = 0;
    points = Arrays.stream(positions).mapToObj(i -> round.points[i]).toArray(double[][]::new);
    ratios = Rows.select(round.ratios, positions);
    uniforms = Rows.select(round.uniforms, positions);
  }

  /** Accepts nodes until there are n at most. A round with pilots finds a bound of its own. */
  State play(KernelValues kernel, Precision precision, State before, int n) {
    List<Pivot> known = before.pivots(kernel, precision);
    boolean sifting = firstProposal == 0 && known.size() >= SIFTED_FROM;
    Residuals all = new Residuals(kernel, Points.of(precision, points));
    all.follow(sifting ? known.subList(0, known.size() * 3 / 8) : known);
    double[] heights = heights(all);
    if (!sifting) {
      double sum = Arrays.stream(heights, firstProposal, points.length).reduce(0, Double::sum);
      return decide(
          all, heights, before, n, bound -> sum / (points.length - firstProposal) / bound);
    }
    int[] live = passing(heights, before.bound);
    if (live.length == 0) {
      return new State(before.nodes, known, before.bound, 0, List.of());
    }
    PivotRound rest = new PivotRound(this, live);
    Residuals few = new Residuals(all, live);
    few.follow(known);
    double[] lower = rest.heights(few);
    double sum =
        IntStream.range(0, live.length)
            .mapToDouble(k -> lower[k] / heights[live[k]])
            .reduce(0, Double::sum);
    return rest.decide(few, lower, before, n, bound -> sum / points.length);
  }

  /** r·ω/q. */
  private double[] heights(Residuals residuals) {
    double[] heights = residuals.all().clone();
    Arrays.setAll(heights, i -> heights[i] * ratios[i]);
    return heights;
  }

  private int[] passing(double[] heights, double bound) {
    return IntStream.range(firstProposal, points.length)
        .filter(i -> heights[i] > bound * uniforms[i])
        .toArray();
  }

  /** {@code chance} is that of passing the screen, as a function of the bound. */
  private State decide(
      Residuals all, double[] heights, State before, int n, DoubleUnaryOperator chance) {
    int top = 0;
    double bound = firstProposal == 0 ? before.bound : 0;
    for (int i = 0; i < points.length; i++) {
      top = heights[i] > heights[top] ? i : top;
      bound = Math.max(bound, i < firstProposal ? MARGIN * heights[i] : heights[i]);
    }
    Residuals.requireResolved(all.at(top), all.noise(top));
    int[] passed = passing(heights, bound);
    List<double[]> nodes = new ArrayList<>(before.nodes);
    Residuals few = passed.length == 0 ? all : new Residuals(all, passed);
    for (int k = 0; k < passed.length && nodes.size() < n; k++) {
      if (few.at(k) * ratios[passed[k]] > bound * uniforms[passed[k]]) {
        Residuals.requireResolved(few.at(k), few.noise(k));
        nodes.add(points[passed[k]]);
        few.add(k);
      }
    }
    return new State(nodes, few.pivots(), bound, chance.applyAsDouble(bound), peaks(heights));
  }

  /** The highest sixth. */
  private List<double[]> peaks(double[] heights) {
    double[] sorted = heights.clone();
    Arrays.sort(sorted);
    int count = sorted.length / 6;
    List<double[]> peaks = new ArrayList<>();
    for (int i = 0; i < points.length && peaks.size() < count; i++) {
      if (heights[i] >= sorted[sorted.length - count]) {
        peaks.add(points[i]);
      }
    }
    return peaks;
  }
}
