package org.quadbench.data;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Cached;
import org.quadbench.numerics.Cap;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.measure.SummedEmbedding;

/**
 * μ(x) = Σ_j k(x, x_j)/M. Its values at the rows are a table for each precision, which is made when
 * that is first needed. The sums over the table are exact, so ‖μ‖² is as accurate as one value.
 */
final class DataEmbedding implements SummedEmbedding {
  /** A table in double-doubles may take so many operations, which is about a minute. */
  private static final double MOST_OPERATIONS = 2e10;

  private final DataSet data;
  private final KernelValues kernel;
  private final boolean precise;
  private final Cached<Reals> tables = new Cached<>(this::sumAtRows);
  private final Cached<Real> norms = new Cached<>(precision -> mean(tables.at(precision)));
  private volatile double @Nullable [] restored;
  private volatile int threads = Runtime.getRuntime().availableProcessors();

  DataEmbedding(DataSet data, KernelValues kernel, boolean precise) {
    this.data = data;
    this.kernel = kernel;
    this.precise = precise;
  }

  @Override
  public Reals at(Points x) {
    Precision precision = affordable(x.precision());
    Reals table = tables.at(precision);
    int[] atoms = IntStream.range(0, x.size()).map(i -> data.indexOf(x.point(i))).toArray();
    if (Arrays.stream(atoms).allMatch(atom -> atom >= 0)) {
      return table.select(atoms).to(x.precision());
    }
    Points points = x.to(precision);
    PairSums sums = new PairSums(data, kernel, precision);
    List<Reals> values =
        IntStream.range(0, atoms.length)
            .mapToObj(i -> atoms[i] < 0 ? sums.at(points, i) : table.slice(atoms[i], atoms[i] + 1))
            .toList();
    return Reals.concat(values).to(x.precision());
  }

  @Override
  public Real squaredNorm(Precision wanted) {
    return norms.at(affordable(wanted));
  }

  @Override
  public Optional<Real> trace(Precision precision) {
    Points rows = data.points(affordable(precision));
    return Optional.of(mean(kernel.at(rows, rows)));
  }

  private Real mean(Reals values) {
    Precision wide = values.precision().next();
    return values.to(wide).dot(wide.of(data.counts())).get(0).dividedBy(data.rows());
  }

  /** A kernel that has only doubles gains nothing from more. */
  private Precision affordable(Precision wanted) {
    if (!precise) {
      return Precision.DOUBLE;
    }
    Cap.onKernelValues(data.size(), wanted);
    if (!wanted.equals(Precision.DOUBLE) && operations() > MOST_OPERATIONS) {
      throw new Imprecise("the sum over all pairs of rows is past the cap", -1, true);
    }
    return wanted;
  }

  private Reals sumAtRows(Precision precision) {
    return restored != null && precision.equals(Precision.DOUBLE)
        ? precision.of(restored)
        : new PairSums(data, kernel, precision).atRows(threads);
  }

  @Override
  public double operations() {
    return PairSums.operations(data, data.size()) / 2 * data.size();
  }

  @Override
  public void useThreads(int count) {
    threads = count;
  }

  @Override
  public double[] table() {
    return tables.at(Precision.DOUBLE).toDoubles();
  }

  @Override
  public void restore(double[] table) {
    restored = table;
  }
}
