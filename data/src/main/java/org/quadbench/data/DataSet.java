package org.quadbench.data;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.function.Supplier;
import org.quadbench.numerics.PointTable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.measure.Atoms;

/** The distinct rows of a table, in the order in which each first appears, and their counts. */
final class DataSet implements Atoms {
  private final double[][] axes;
  private final int[] atomOfRow;
  private final int[] firstRows;
  private final double[] counts;
  private final double[] masses;

  private final PointTable table;

  private final Supplier<double[]> lengthscales;

  /** Takes over the arrays, one for each column. */
  DataSet(double[][] columns) {
    int rows = columns[0].length;
    axes = columns;
    atomOfRow = new int[rows];
    table = new PointTable(axes);
    int[] first = new int[rows];
    int size = 0;
    for (int row = 0; row < rows; row++) {
      for (double[] axis : axes) {
        axis[size] = axis[row];
      }
      atomOfRow[row] = table.add(size);
      if (atomOfRow[row] == size) {
        first[size++] = row;
      }
    }
    for (int a = 0; a < axes.length && size < rows; a++) {
      axes[a] = Arrays.copyOf(axes[a], size);
    }
    firstRows = Arrays.copyOf(first, size);
    counts = new double[size];
    Arrays.stream(atomOfRow).forEach(atom -> counts[atom]++);
    masses = Arrays.stream(counts).map(count -> count / rows).toArray();
    lengthscales = Suppliers.memoize(() -> MedianRule.lengthscales(axes, atomOfRow));
  }

  /** M, which counts repeated rows each time. */
  int rows() {
    return atomOfRow.length;
  }

  /** How often each atom is a row. Unlike the masses, these are exact. */
  double[] counts() {
    return counts;
  }

  /** The atoms at a precision. */
  Points points(Precision precision) {
    return Points.ofAxes(precision, axes);
  }

  @Override
  public double[][] axes() {
    return axes;
  }

  @Override
  public double[] masses() {
    return masses;
  }

  @Override
  public int drawIndex(Rng rng) {
    return atomOfRow[rng.nextInt(rows())];
  }

  @Override
  public int indexOf(double[] x) {
    return table.find(x);
  }

  @Override
  public int rowNumber(int atom) {
    return firstRows[atom] + 1;
  }

  @Override
  public double[] medianLengthscales() {
    return lengthscales.get().clone();
  }
}
