package org.quadbench.kernels.gaussian;

import java.util.List;
import java.util.stream.Stream;
import org.quadbench.kernels.axis.AxisEmbedding;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Basis;
import org.quadbench.spi.BasisDraws;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.GaussRule;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.MatrixModel;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.measure.NormalMarginal;

/** A kernel of x − y under N(0, τ²), moved with its basis and its draws to another mean. */
record Shifted(Basis basis, double mean) implements Basis {
  static Kernel of(Kernel centred, NormalMarginal normal) {
    double mean = normal.mean();
    if (mean == 0) {
      return centred;
    }

    Embedding embedding = centred.require(Capability.EMBEDDING);
    GaussRule gauss = centred.require(Capability.GAUSS_RULE);
    return Kernel.on(new Measure(List.of(normal)))
        .atAnyPrecision()
        .with(Capability.VALUES, centred.require(Capability.VALUES))
        .with(Capability.SPECTRUM, centred.require(Capability.SPECTRUM))
        .with(
            Capability.EMBEDDING,
            new AxisEmbedding(
                x -> embedding.at(line(x.plus(-mean))), embedding::squaredNorm, p -> p.real(1)))
        .with(Capability.BASIS, new Shifted(centred.require(Capability.BASIS), mean))
        .with(Capability.BASIS_DRAWS, new Squares(centred.require(Capability.BASIS_DRAWS), mean))
        .with(Capability.MATRIX_MODEL, new Ensemble(centred.require(Capability.MATRIX_MODEL), mean))
        .with(Capability.GAUSS_RULE, (axis, n) -> moved(gauss.onAxis(axis, n), mean));
  }

  private static Nodes moved(Nodes rule, double mean) {
    return Nodes.defined(rule.size(), 1, p -> line(rule.at(p).axis(0).plus(mean)))
        .withWeights(p -> rule.weights(p).orElseThrow());
  }

  private static Points line(Reals x) {
    return new Points(List.of(x));
  }

  /** The functions are steep, so the difference is taken one rung up, where it is exact. */
  @Override
  public List<Reals> at(int[] indices, Points x) {
    Reals centred = x.axis(0).to(x.precision().next()).plus(-mean);
    return basis.at(indices, line(centred)).stream().map(row -> row.to(x.precision())).toList();
  }

  @Override
  public Reals coefficientsOfOne(int count, Precision precision) {
    return basis.coefficientsOfOne(count, precision);
  }

  private record Squares(BasisDraws centred, double mean) implements BasisDraws {
    @Override
    public double[] draw(int index, Rng rng) {
      return new double[] {mean + centred.draw(index, rng)[0]};
    }

    @Override
    public Features features(int[] indices) {
      Features features = centred.features(indices);
      return (x, out) -> features.at(new double[] {x[0] - mean}, out);
    }
  }

  private record Ensemble(MatrixModel centred, double mean) implements MatrixModel {
    @Override
    public double[][] draw(int n, Rng rng) {
      return Stream.of(centred.draw(n, rng))
          .map(x -> new double[] {mean + x[0]})
          .toArray(double[][]::new);
    }
  }
}
