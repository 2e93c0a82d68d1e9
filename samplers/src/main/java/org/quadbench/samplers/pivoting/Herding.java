package org.quadbench.samplers.pivoting;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Once;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.measure.SummedEmbedding;

/**
 * x_{n+1} = argmin Σ k(x_i,y) + k(y,y)/2 − (n+1)·μ(y). Under equal weights that score is
 * (n+1)²·wce2/2 plus a constant. Doubles find the candidates that may be the least, and
 * double-doubles decide between those. Of candidates that still tie, the first is taken.
 */
public final class Herding implements Nested.Chooser {
  /** So many are scored afresh. For more, it is cheaper to keep up the scores of all. */
  private static final int FEW = 32;

  private final KernelValues kernel;
  private final Embedding embedding;
  private final boolean precise;
  private final Once<Points> widePoints;
  private final Scores doubles;
  private final Once<Scores> wide;

  /** The error that each node brings to a score, over ε. */
  private final double rounding;

  public Herding(Kernel given, Points candidates) {
    kernel = given.require(Capability.VALUES);
    embedding = given.require(Capability.EMBEDDING);
    precise = given.precise() && !(embedding instanceof SummedEmbedding);
    widePoints = new Once<>(() -> candidates.to(Precision.DOUBLE_DOUBLE));
    doubles = new Scores(candidates);
    wide = new Once<>(() -> new Scores(widePoints.get()));
    rounding = 32 * Doubles.max(kernel.at(candidates, candidates).toDoubles());
  }

  /** The scores of all candidates, kept up as nodes come. */
  private final class Scores {
    private final Points points;
    private final Reals mean;
    private Reals values;
    private int nodes;

    Scores(Points points) {
      this.points = points;
      mean = embedding.at(points);
      values = kernel.at(points, points).times(0.5).minus(mean);
    }

    /** Doubles are overwritten by the next call. */
    Reals given(List<Integer> chosen) {
      for (; nodes < chosen.size(); nodes++) {
        Reals row = kernel.row(points, chosen.get(nodes), points);
        if (points.precision().equals(Precision.DOUBLE)) {
          add(Storage.high(values), Storage.high(row), Storage.high(mean));
        } else {
          values = values.plus(row.minus(mean));
        }
      }
      return values;
    }
  }

  private static void add(double[] values, double[] row, double[] mean) {
    for (int i = 0; i < values.length; i++) {
      values[i] += row[i] - mean[i];
    }
  }

  @Override
  public int after(List<Integer> chosen) {
    int n = chosen.size();
    double error = rounding * (n + 1);
    // To rule a candidate out, allow also for the error of each axis and for that of a long sum.
    double margin = precise ? doubles.points.axes().size() + n / 16.0 : 1;
    int[] close = nearLeast(doubles.given(chosen), margin * error);
    if (close.length == 1 || !precise) {
      return close[0];
    }
    Reals scores =
        close.length > FEW ? wide.get().given(chosen).select(close) : afresh(close, chosen);
    // Scores that round to one double differ in what is left after taking one of them away.
    return close[nearLeast(scores.minus(scores.repeated(0, close.length)), error)[0]];
  }

  private Reals afresh(int[] close, List<Integer> chosen) {
    Points y = widePoints.get().select(close);
    Reals own = kernel.at(y, y).times(0.5).minus(embedding.at(y).times(chosen.size() + 1.0));
    if (chosen.isEmpty()) {
      return own;
    }
    Points x = widePoints.get().select(Ints.toArray(chosen));
    return own.plus(
        Reals.concat(
            IntStream.range(0, y.size()).mapToObj(i -> kernel.row(y, i, x).sum()).toList()));
  }

  /** The positions within error·ε of the least. */
  private static int[] nearLeast(Reals scores, double error) {
    return Rows.nearLeast(Residuals.inDoubles(scores), error * scores.precision().epsilon());
  }
}
