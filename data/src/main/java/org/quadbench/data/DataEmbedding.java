package org.quadbench.data;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
  private final ConcurrentMap<Precision, Supplier<Reals>> tables = new ConcurrentHashMap<>();
  private final ConcurrentMap<Precision, Real> norms = new ConcurrentHashMap<>();
  private volatile int threads = Runtime.getRuntime().availableProcessors();

  DataEmbedding(DataSet data, KernelValues kernel, boolean precise) {
    this.data = data;
    this.kernel = kernel;
    this.precise = precise;
  }

  @Override
  public Reals at(Points x) {
    Precision precision = affordable(x.precision());
    Reals table = table(precision);
    int[] atoms = data.indicesOf(x);
    if (Arrays.stream(atoms).allMatch(atom -> atom >= 0)) {
      return table.select(atoms).to(x.precision());
    }
    Points points = new Points(x.axes().stream().map(axis -> axis.to(precision)).toList());
    PairSums sums = new PairSums(data, kernel, precision);
    List<Reals> values =
        IntStream.range(0, atoms.length)
            .mapToObj(i -> atoms[i] < 0 ? sums.at(points, i) : table.slice(atoms[i], atoms[i] + 1))
            .toList();
    return Reals.concat(values).to(x.precision());
  }

  @Override
  public Real squaredNorm(Precision wanted) {
    Precision precision = affordable(wanted);
    Reals table = table(precision);
    return norms.computeIfAbsent(precision, unused -> mean(table));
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

  private Reals table(Precision precision) {
    return tables
        .computeIfAbsent(
            precision, p -> Suppliers.memoize(() -> new PairSums(data, kernel, p).atRows(threads)))
        .get();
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
    return table(Precision.DOUBLE).toDoubles();
  }

  @Override
  public void restore(double[] table) {
    Reals kept = Precision.DOUBLE.of(table);
    tables.put(Precision.DOUBLE, () -> kept);
  }
}
