package org.quadbench.samplers.dpp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.Elimination;
import org.quadbench.numerics.loops.Products;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Basis;
import org.quadbench.spi.BasisDraws;
import org.quadbench.spi.Law;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Work;
import org.quadbench.vocabulary.KnownLaws;

/**
 * The projection DPP of any set of basis functions (Hough et al. 2006). Each node is proposed from
 * the mixture of their φ² dω, and accepted with the share of its feature vector's squared norm that
 * is orthogonal to the nodes so far.
 *
 * <p>Proposals come in batches, so that the work is in matrix products. A batch is screened against
 * the complement of the earlier batches' nodes; those that pass are decided in turn by a Cholesky
 * factorisation that skips what it rejects. The law is that of taking one proposal at a time.
 */
public record ChainRule(Basis basis, BasisDraws draws) implements Sampler {
  @Override
  public Nodes draw(int n, Rng rng) {
    return Nodes.of(draw(IntStream.range(0, n).toArray(), rng));
  }

  /** A node for each of the functions with these increasing indices. */
  public double[][] draw(int[] indices, Rng rng) {
    int n = indices.length;
    // N·log 2 proposals give about half of the missing nodes, however many those are. Fewer waste
    // less.
    int size = 2 + (n < 200 ? 2 * n / 3 : n / 2);
    Basis.Features features = basis.features(indices);
    Complement complement = new Complement(n);
    List<double[]> nodes = new ArrayList<>();
    double[][] proposals = new double[size][];
    double[][] vectors = new double[n][size];
    while (nodes.size() < n) {
      Arrays.setAll(proposals, i -> draws.drawFromMixture(indices, rng));
      features.at(Points.of(Precision.DOUBLE, proposals), vectors);
      double[] levels = squaredColumns(vectors);
      Arrays.setAll(levels, i -> levels[i] * rng.uniform());
      int[] accepted = accept(complement.coordinates(vectors), levels);
      for (int i : accepted) {
        nodes.add(proposals[i]);
      }
      complement.shrink(accepted);
    }
    return nodes.toArray(double[][]::new);
  }

  /** The columns whose squared distance from the span of those accepted before is above a level. */
  private static int[] accept(double[][] coordinates, double[] levels) {
    double[] residuals = squaredColumns(coordinates);
    int[] passed =
        IntStream.range(0, levels.length).filter(i -> residuals[i] > levels[i]).toArray();
    double[][] rows =
        passed.length == levels.length ? coordinates : Rows.select(coordinates, passed);
    double[][] gram = Products.gram(rows, Rows.transposed(rows, passed.length));
    int[] pivots = Elimination.cholesky(gram, Rows.select(levels, passed));
    return Rows.select(passed, Arrays.copyOf(pivots, Math.min(pivots.length, coordinates.length)));
  }

  private static double[] squaredColumns(double[][] rows) {
    double[] sums = new double[rows[0].length];
    for (double[] row : rows) {
      Rows.addSquares(sums, 1, row, 0, sums.length);
    }
    return sums;
  }

  @Override
  public void check(int n) {
    basis.checkCount(n);
  }

  @Override
  public Law law() {
    return KnownLaws.PROJECTION_DPP;
  }

  @Override
  public Work work(int n) {
    return new Work(40.0 * n * n + 1024.0 * n, (n / 4.0 + 100) * n * n + 5000.0 * n);
  }
}
