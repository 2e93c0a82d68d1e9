package org.quadbench.data;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quadbench.numerics.Memo;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Products.Span;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Basis;
import org.quadbench.spi.BasisDraws;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.NoRule;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.measure.NumericalSpectrum;

/** The basis and spectrum of an {@link EigenTable}, which is made when it is first needed. */
final class DataBasis implements Basis, BasisDraws, NumericalSpectrum {
  /** The rounding in an eigenvalue or a tail, as a share of the trace. */
  private static final double ROUNDING = 2e-14;

  /** A factor of more numbers than this takes too long to make while a suite is only planned. */
  private static final int MOST_TO_PLAN = 1 << 24;

  private final DataSet data;
  private final int rank;
  private final Supplier<EigenTable> table;
  private final Memo<Span, AliasTable> squares = new Memo<>(this::squaresOf);

  DataBasis(DataSet data, KernelValues kernel, int rank) {
    this.data = data;
    this.rank = rank;
    table = Suppliers.memoize(() -> EigenTable.of(data, kernel, rank));
  }

  @Override
  public List<Reals> at(int[] indices, Points x) {
    double[][] values = new double[indices.length][x.size()];
    features(indices).at(x, values);
    return Stream.of(values).map(x.precision()::of).toList();
  }

  @Override
  public Reals coefficientsOfOne(int count, Precision precision) {
    require(count);
    return precision.of(Arrays.copyOf(table.get().means(), count));
  }

  /** Even where φ_1 is constant, its table is so only up to rounding. */
  @Override
  public boolean startsWithOne() {
    return false;
  }

  @Override
  public double[] draw(int index, Rng rng) {
    return drawFrom(new Span(index, index + 1), rng);
  }

  /** The first N functions share one alias table, which stays in the processor's cache. */
  @Override
  public double[] drawFromMixture(int[] indices, Rng rng) {
    int count = indices.length;
    return indices[count - 1] < count
        ? drawFrom(new Span(0, count), rng)
        : BasisDraws.super.drawFromMixture(indices, rng);
  }

  /** An atom with probability in proportion to its mass times Σ φ² over some functions. */
  private double[] drawFrom(Span functions, Rng rng) {
    return data.point(squares.at(functions).draw(rng));
  }

  private AliasTable squaresOf(Span functions) {
    require(functions.to());
    double[][] phi = table.get().features();
    double[] weights = new double[phi.length];
    Arrays.setAll(
        weights,
        j -> data.masses()[j] * Rows.dot(phi[j], phi[j], functions.from(), functions.to()));
    return new AliasTable(weights);
  }

  @Override
  public void checkCount(int count) {
    String need = "needs more eigenfunctions than ";
    if (count > data.size()) {
      throw new NotApplicable(need + "the data's " + data.size() + " distinct rows give");
    }
    if (count > rank) {
      throw new NotApplicable(need + "the measure's rank of " + rank);
    }
    if ((long) data.size() * Math.min(rank, data.size()) <= MOST_TO_PLAN && count > length()) {
      throw new NotApplicable(need + "there are: " + shortage());
    }
  }

  @Override
  public Features features(int[] indices) {
    require(Arrays.stream(indices).max().orElse(0) + 1);
    // The rows are found first and read afterwards, so that their waits for memory overlap.
    return (x, out) -> {
      double[][] rows = new double[x.size()][];
      for (int i = 0; i < rows.length; i++) {
        rows[i] = functionsAt(x.point(i));
      }
      Rows.columns(rows, indices, out);
    };
  }

  private double[] functionsAt(double[] x) {
    int atom = data.indexOf(x);
    if (atom < 0) {
      throw new NoRule("a node is no row of the data, and the basis is known only at the rows");
    }
    return table.get().features()[atom];
  }

  @Override
  public Real eigenvalue(int index, Precision precision) {
    double[] sigma = table.get().eigenvalues();
    return precision.real(index < sigma.length ? sigma[index] : 0);
  }

  /** What the approximation leaves out is taken as eigenvalues whose squares are negligible. */
  @Override
  public Real tail(int count, int power, Precision precision) {
    double[] sigma = table.get().eigenvalues();
    Real sum = precision.real(power == 1 ? table.get().residual() : 0);
    for (int m = count; m < sigma.length; m++) {
      sum = sum.plus(precision.real(sigma[m]).pow(power));
    }
    return sum;
  }

  @Override
  public int length() {
    return table.get().means().length;
  }

  @Override
  public double error() {
    return table.get().residual() + ROUNDING * tail(0, 1, Precision.DOUBLE).doubleValue();
  }

  private void require(int count) {
    if (count > length()) {
      throw new NoRule(shortage());
    }
  }

  private String shortage() {
    return "the kernel has only "
        + length()
        + " eigenfunctions on the data"
        + (length() == (rank + 1) / 2 && rank < data.size()
            ? "; raise the measure's rank for more"
            : " that doubles can resolve");
  }
}
