package org.quadbench.data;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.function.Supplier;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.linear.KernelRows;
import org.quadbench.spi.measure.Atoms;

/** The distinct rows of a table, in the order in which each first appears, and their counts. */
final class DataSet implements Atoms {
  private final double[][] axes;
  private final int[] atomOfRow;
  private final int[] firstRows;
  private final double[] counts;
  private final double[] masses;

  /** A hash table with linear probing, of atoms counted from 1; 0 is an empty slot. */
  private final int[] slots;

  private final Supplier<double[]> lengthscales;

  /** Takes over the arrays, one for each column. */
  DataSet(double[][] columns) {
    int rows = columns[0].length;
    axes = columns;
    atomOfRow = new int[rows];
    slots = new int[4 * Integer.highestOneBit(rows)];
    int[] first = new int[rows];
    int size = 0;
    for (int row = 0; row < rows; row++) {
      double[] x = KernelRows.point(axes, row);
      int slot = slot(x);
      if (slots[slot] == 0) {
        for (int a = 0; a < x.length; a++) {
          axes[a][size] = x[a];
        }
        first[size] = row;
        slots[slot] = ++size;
      }
      atomOfRow[row] = slots[slot] - 1;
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
    return new Points(Arrays.stream(axes).map(precision::of).toList());
  }

  /** The atom at each point, or −1. */
  int[] indicesOf(Points x) {
    int[] atoms = new int[x.size()];
    Arrays.setAll(atoms, i -> indexOf(x.point(i)));
    return atoms;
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
    return slots[slot(x)] - 1;
  }

  @Override
  public int rowNumber(int atom) {
    return firstRows[atom] + 1;
  }

  @Override
  public double[] medianLengthscales() {
    return lengthscales.get().clone();
  }

  /** The slot that holds x, or the empty one where it belongs. */
  private int slot(double[] x) {
    long hash = 0;
    for (double coordinate : x) {
      hash = (hash ^ Double.doubleToLongBits(coordinate + 0.0)) * 0x9e3779b97f4a7c15L;
      hash ^= hash >>> 32;
    }
    int slot = (int) ((hash * 0x9e3779b97f4a7c15L) >>> 32) & (slots.length - 1);
    while (slots[slot] != 0 && !isAt(slots[slot] - 1, x)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean isAt(int atom, double[] x) {
    for (int a = 0; a < x.length; a++) {
      if (axes[a][atom] != x[a]) {
        return false;
      }
    }
    return true;
  }
}
