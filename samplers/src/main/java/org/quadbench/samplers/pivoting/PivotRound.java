package org.quadbench.samplers.pivoting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;

/**
 * One round of rejection sampling from r·ω (Epperly, Tropp and Webber 2024). A batch of proposals
 * is screened against the residual so far, and the few that pass are decided in turn, each given
 * those accepted before it. New nodes only lower r, so one bound serves the whole round.
 */
final class PivotRound {
  /** The bound is this many times the largest r·ω/q at a pilot. */
  private static final double MARGIN = 2;

  private final int known;
  private final int firstProposal;
  private final double[][] points;
  private final double[] ratios;
  private final double[] uniforms;

  /**
   * The new nodes, how many proposals passed the screen, and the best pilots for the next round.
   */
  record Result(List<double[]> accepted, int passed, List<double[]> peaks) {}

  /** Draws all the round's random numbers. */
  PivotRound(List<double[]> nodes, List<double[]> pilots, Dilation proposal, int batch, Rng rng) {
    known = nodes.size();
    firstProposal = known + pilots.size();
    points = new double[firstProposal + batch][];
    uniforms = new double[points.length];
    Arrays.setAll(
        points,
        i ->
            i < known
                ? nodes.get(i)
                : i < firstProposal ? pilots.get(i - known) : proposal.draw(rng));
    Arrays.setAll(uniforms, i -> i < firstProposal ? 0 : rng.uniform());
    ratios = Arrays.stream(points).mapToDouble(proposal::ratio).toArray();
  }

  /** Accepts at most {@code wanted} nodes. */
  Result play(KernelValues kernel, Precision precision, int wanted) {
    Residuals all = Residuals.of(kernel, Points.of(precision, points)).given(0, known);
    double[] heights = new double[points.length];
    Arrays.setAll(heights, i -> i < known ? 0 : all.at(i) * ratios[i]);
    int top = known;
    double bound = 0;
    for (int i = known; i < points.length; i++) {
      top = heights[i] > heights[top] ? i : top;
      bound = Math.max(bound, i < firstProposal ? MARGIN * heights[i] : heights[i]);
    }
    requireResolved(all, top);
    double[] levels = new double[points.length];
    Rows.add(levels, bound, uniforms, firstProposal, points.length);
    int[] passed =
        IntStream.range(firstProposal, points.length).filter(i -> heights[i] > levels[i]).toArray();
    List<double[]> accepted = new ArrayList<>();
    Residuals few = all.select(passed);
    for (int k = 0; k < passed.length && accepted.size() < wanted; k++) {
      if (few.at(k) * ratios[passed[k]] > levels[passed[k]]) {
        requireResolved(few, k);
        accepted.add(points[passed[k]]);
        few = few.given(k);
      }
    }
    return new Result(accepted, passed.length, peaks(heights));
  }

  private static void requireResolved(Residuals residuals, int i) {
    if (!(residuals.noise(i) < Residuals.TOLERANCE * residuals.at(i))) {
      throw new Imprecise("a residual is lost in rounding");
    }
  }

  private List<double[]> peaks(double[] heights) {
    double[] sorted = heights.clone();
    Arrays.sort(sorted);
    int count = 16 + known / 2;
    double least = sorted[sorted.length - count];
    return IntStream.range(known, points.length)
        .filter(i -> heights[i] >= least)
        .limit(count)
        .mapToObj(i -> points[i])
        .toList();
  }
}
