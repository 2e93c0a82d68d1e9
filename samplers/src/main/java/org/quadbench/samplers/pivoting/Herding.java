package org.quadbench.samplers.pivoting;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.SummedEmbedding;

/**
 * With equal weights on the n nodes and y, (n+1)²·wce2/2 is Σ k(x_i,y) + k(y,y)/2 − (n+1)·μ(y) plus
 * a constant. Candidates within rounding of the least value tie, and the first of them is taken.
 */
public final class Herding implements Nested.Chooser {
  private final KernelValues values;
  private final Points candidates;
  private final Reals embedding;
  private final double rounding;
  private Reals scores;
  private int added;

  public Herding(Kernel kernel, Nodes points) {
    values = kernel.require(Capability.VALUES);
    boolean wide =
        kernel.precise() && !(kernel.require(Capability.EMBEDDING) instanceof SummedEmbedding);
    candidates = points.at(wide ? Precision.DOUBLE_DOUBLE : Precision.DOUBLE);
    embedding = kernel.require(Capability.EMBEDDING).at(candidates);
    Reals diagonal = values.at(candidates, candidates);
    rounding =
        32
            * candidates.precision().epsilon()
            * Arrays.stream(diagonal.toDoubles()).max().orElseThrow();
    scores = diagonal.times(0.5).minus(embedding);
  }

  @Override
  public int after(List<Integer> chosen) {
    int size = candidates.size();
    for (; added < chosen.size(); added++) {
      Points node = candidates.repeated(chosen.get(added), size);
      scores = scores.plus(values.at(candidates, node).minus(embedding));
    }
    // Scores that round to one double differ in what is left after taking one of them away.
    Reals excess = scores.minus(scores.repeated(least(scores), size));
    double level = excess.at(least(excess)) + rounding * (added + 1);
    return IntStream.range(0, size).filter(i -> excess.at(i) <= level).findFirst().orElseThrow();
  }

  private static int least(Reals x) {
    int least = 0;
    for (int i = 1; i < x.size(); i++) {
      least = x.at(i) < x.at(least) ? i : least;
    }
    return least;
  }
}
