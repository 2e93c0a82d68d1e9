package org.quadbench.samplers.pivoting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;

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
   * What a round leaves.
   *
   * @param given has the old nodes and the new ones
   * @param passing the chance that a proposal passed the screen
   * @param peaks the points with the largest r·ω/q, which make good pilots
   */
  record Result(
      List<double[]> accepted,
      Residuals given,
      double bound,
      double passing,
      List<double[]> peaks) {}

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

  /** Accepts at most {@code wanted} nodes, under a bound that pilots and proposals may raise. */
  Result play(Residuals known, double leastBound, int wanted) {
    boolean sifting = firstProposal == 0 && known.nodes() >= SIFTED_FROM;
    Residuals all =
        known.on(
            Points.of(known.precision(), points), sifting ? known.nodes() * 3 / 8 : known.nodes());
    double[] heights = heights(all);
    if (!sifting) {
      return decide(all, heights, leastBound, wanted, bound -> mean(heights) / bound);
    }
    int[] live = passing(heights, leastBound);
    if (live.length == 0) {
      return new Result(List.of(), known, leastBound, 0, List.of());
    }
    PivotRound rest = new PivotRound(this, live);
    Residuals few = all.select(live);
    few.follow(known);
    double[] lower = rest.heights(few);
    double sum =
        IntStream.range(0, live.length)
            .mapToDouble(k -> lower[k] / heights[live[k]])
            .reduce(0, Double::sum);
    return rest.decide(few, lower, leastBound, wanted, bound -> sum / points.length);
  }

  /** r·ω/q. */
  private double[] heights(Residuals residuals) {
    double[] heights = residuals.all().clone();
    Arrays.setAll(heights, i -> heights[i] * ratios[i]);
    return heights;
  }

  private double mean(double[] heights) {
    return Arrays.stream(heights, firstProposal, points.length).reduce(0, Double::sum)
        / (points.length - firstProposal);
  }

  private int[] passing(double[] heights, double bound) {
    return IntStream.range(firstProposal, points.length)
        .filter(i -> heights[i] > bound * uniforms[i])
        .toArray();
  }

  private Result decide(
      Residuals all, double[] heights, double leastBound, int wanted, DoubleUnaryOperator chance) {
    int top = 0;
    double bound = leastBound;
    for (int i = 0; i < points.length; i++) {
      top = heights[i] > heights[top] ? i : top;
      bound = Math.max(bound, i < firstProposal ? MARGIN * heights[i] : heights[i]);
    }
    requireResolved(all, top);
    int[] passed = passing(heights, bound);
    List<double[]> accepted = new ArrayList<>();
    Residuals few = passed.length == 0 ? all : all.select(passed);
    for (int k = 0; k < passed.length && accepted.size() < wanted; k++) {
      if (few.at(k) * ratios[passed[k]] > bound * uniforms[passed[k]]) {
        requireResolved(few, k);
        accepted.add(points[passed[k]]);
        few.add(k);
      }
    }
    return new Result(accepted, few, bound, chance.applyAsDouble(bound), peaks(heights));
  }

  private static void requireResolved(Residuals residuals, int i) {
    if (!(residuals.noise(i) < Residuals.TOLERANCE * residuals.at(i))) {
      throw new Imprecise("a residual is lost in rounding");
    }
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
