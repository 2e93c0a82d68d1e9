package org.quadbench.kernels.structured;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.linear.Matrix;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Score;
import org.quadbench.spi.Target;
import org.quadbench.spi.Work;
import org.quadbench.spi.gram.FastGram;
import org.quadbench.spi.gram.Gram;
import org.quadbench.vocabulary.TensorProduct;

/**
 * The Gram operator of a product kernel on a tensor grid: K = K_1 ⊗ … ⊗ K_d, so that products and
 * solves go axis by axis, and for g = 1 the sums in wce2 are products of sums along the axes.
 */
public record Kronecker(List<Kernel> factors) implements FastGram {
  @Override
  public Optional<Gram> on(Nodes nodes, Precision precision) {
    return nodes
        .structure(TensorProduct.class)
        .filter(grid -> grid.axes().size() == factors.size())
        .map(grid -> new OnGrid(lines(grid, precision), nodes.size(), precision));
  }

  /** Axes with the same factor and the same nodes share one line. */
  private List<GridLine> lines(TensorProduct grid, Precision precision) {
    List<GridLine> lines = new ArrayList<>();
    for (int j = 0; j < factors.size(); j++) {
      boolean same =
          j > 0
              && factors.get(j).equals(factors.get(j - 1))
              && grid.axes().get(j).equals(grid.axes().get(j - 1));
      lines.add(
          same ? lines.get(j - 1) : new GridLine(factors.get(j), grid.axes().get(j), precision));
    }
    return lines;
  }

  @Override
  public Optional<Work> product(Sampler sampler, int n) {
    int d = factors.size();
    double side = StrictMath.pow(n, 1.0 / d);
    return sampler
        .structure()
        .filter(TensorProduct.class::equals)
        .map(grid -> new Work(96.0 * n + 48 * d * side * side, 2 * d * side * n));
  }

  @Override
  public Optional<Work> solve(Sampler sampler, int n) {
    return product(sampler, n);
  }

  private record OnGrid(List<GridLine> lines, int size, Precision precision) implements Gram {
    @Override
    public Form form(Reals w) {
      Reals product = along(w, GridLine::rows);
      double reach = along(w.abs(), line -> List.of(line.roots())).at(0);
      return new Form(
          product, w.dot(product), (unit() + precision.epsilon() * size / 8) * reach * reach);
    }

    @Override
    public Optional<UnaryOperator<Reals>> inverse() {
      return Optional.of(this::solve);
    }

    /** Each step applies one axis's matrix to the slowest index, which then becomes the fastest. */
    private Reals along(Reals input, Function<GridLine, List<Reals>> matrix) {
      Cap.onOperations(size * lines.stream().mapToDouble(GridLine::size).sum(), precision);
      Reals x = input;
      for (GridLine line : lines) {
        List<Reals> rows = matrix.apply(line);
        Matrix table = new Matrix(slices(x, line.size()), precision.epsilon());
        x =
            transposed(
                Reals.concat(rows.stream().map(table::transposeTimes).toList()), rows.size());
      }
      return x;
    }

    /** The same steps, with a solve along each line of the grid. */
    private Reals solve(Reals b) {
      Cap.onOperations(size * lines.stream().mapToDouble(GridLine::size).sum(), precision);
      Reals x = b;
      for (GridLine line : lines) {
        x =
            Reals.concat(
                slices(transposed(x, line.size()), size / line.size()).stream()
                    .map(line::solve)
                    .toList());
      }
      return x;
    }

    private static List<Reals> slices(Reals x, int count) {
      int length = x.size() / count;
      return IntStream.range(0, count)
          .mapToObj(i -> x.slice(i * length, (i + 1) * length))
          .toList();
    }

    /** A table with this many rows, column by column. */
    private static Reals transposed(Reals x, int rows) {
      int width = x.size() / rows;
      return x.select(x.size(), i -> i % rows * width + i / rows);
    }

    /** The relative error that the axes add to a sum of kernel values. */
    private double unit() {
      return lines.stream().mapToDouble(GridLine::unit).reduce(0, Double::sum);
    }

    /** Π mean K_j − 2 Π mean μ_j + Π ‖μ_j‖². */
    @Override
    public Optional<Score> equalWeightError() {
      Reals sums =
          lines.stream().map(line -> line.equalWeightSums.get()).reduce(Reals::times).orElseThrow();
      double reach = Math.sqrt(sums.at(2)) + Math.sqrt(sums.at(3));
      double error = sums.slice(0, 3).dot(precision.of(1, -2, 1)).at(0);
      return Optional.of(Score.rounded(error, unit() * reach * reach));
    }

    /** Π ‖μ_j‖² − Π μ_jᵀ K_j⁻¹ μ_j. No factor of the second is above that of the first. */
    @Override
    public Optional<Score> leastError(Target target) {
      if (!target.isOne()) {
        return Optional.empty();
      }
      Reals sums = precision.fill(2, 1);
      double relative = 0;
      for (GridLine line : lines) {
        GridLine.Optimum optimum = line.optimum.get();
        sums = sums.times(optimum.sums());
        relative += (1 + relative) * optimum.relativeError();
      }
      double error = sums.dot(precision.of(1, -1)).at(0);
      return Optional.of(Score.rounded(error, relative * sums.at(0)));
    }
  }
}
