package org.quadbench.samplers.pivoting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Rng;

/**
 * One round of rejection sampling from r·ω (Epperly, Tropp and Webber 2024). A batch of proposals
 * is screened against the residual so far, and the few that pass are decided in turn, each given
 * those accepted before it. New nodes only lower r, so a bound on r·ω/q holds from then on.
 */
final class PivotRound {
  /** A new bound is this many times the largest r·ω/q at a pilot. */
  private static final double MARGIN = 2;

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

  /** Accepts at most {@code wanted} nodes, under a bound that pilots and proposals may raise. */
  Result play(Residuals known, double leastBound, int wanted) {
    Residuals all = known.on(Points.of(known.precision(), points));
    double[] heights = all.all().clone();
    int top = 0;
    double highest = leastBound;
    double sum = 0;
    for (int i = 0; i < points.length; i++) {
      heights[i] *= ratios[i];
      top = heights[i] > heights[top] ? i : top;
      highest = Math.max(highest, i < firstProposal ? MARGIN * heights[i] : heights[i]);
      sum += i < firstProposal ? 0 : heights[i];
    }
    requireResolved(all, top);
    double bound = highest;
    int[] passed =
        IntStream.range(firstProposal, points.length)
            .filter(i -> heights[i] > bound * uniforms[i])
            .toArray();
    List<double[]> accepted = new ArrayList<>();
    Residuals few = passed.length == 0 ? all : all.select(passed);
    for (int k = 0; k < passed.length && accepted.size() < wanted; k++) {
      if (few.at(k) * ratios[passed[k]] > bound * uniforms[passed[k]]) {
        requireResolved(few, k);
        accepted.add(points[passed[k]]);
        few.add(k);
      }
    }
    return new Result(
        accepted, few, bound, sum / bound / (points.length - firstProposal), peaks(heights));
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
