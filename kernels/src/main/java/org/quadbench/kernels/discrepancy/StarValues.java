package org.quadbench.kernels.discrepancy;

import java.util.Arrays;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubleRows;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.KernelValues;

/** Π_j (1 − max(x_j, y_j)). As a polynomial in |x − y| it would cancel near the far corner. */
record StarValues() implements KernelValues {
  @Override
  public Reals at(Points x, Points y) {
    Reals product = x.precision().fill(x.size(), 1);
    for (int a = 0; a < x.axes().size(); a++) {
      product = product.times(x.axis(a).max(y.axis(a)).negate().plus(1));
    }
    return product;
  }

  @Override
  public void row(double[] x, double[][] axes, int from, int to, double[] out) {
    Arrays.fill(out, from, to, 1);
    for (int a = 0; a < x.length; a++) {
      multiply(x[a], axes[a], from, to, out);
    }
  }

  private static void multiply(double x, double[] y, int from, int to, double[] out) {
    for (int j = from; j < to; j++) {
      out[j] *= 1 - Math.max(x, y[j]);
    }
  }

  @Override
  public void row(Points x, int i, Points y, int from, double[] high, double[] low) {
    int count = y.size() - from;
    double[][] product = Rows.zeros(2, count);
    double[][] factor = Rows.zeros(2, count);
    Arrays.fill(product[0], 1);
    for (int a = 0; a < y.axes().size(); a++) {
      double ownHigh = Storage.high(x.axis(a))[i];
      double ownLow = Storage.low(x.axis(a))[i];
      double[] otherHigh = Storage.high(y.axis(a));
      double[] otherLow = Storage.low(y.axis(a));
      for (int j = from; j < y.size(); j++) {
        boolean other = otherHigh[j] > ownHigh || (otherHigh[j] == ownHigh && otherLow[j] > ownLow);
        factor[0][j - from] = -(other ? otherHigh[j] : ownHigh);
        factor[1][j - from] = -(other ? otherLow[j] : ownLow);
      }
      DoubleDoubleRows.addConstant(factor[0], factor[1], 1, 0, count);
      DoubleDoubleRows.multiply(product[0], product[1], factor[0], factor[1], count);
    }
    DoubleDoubleRows.normalise(product[0], product[1], 0, count);
    System.arraycopy(product[0], 0, high, from, count);
    System.arraycopy(product[1], 0, low, from, count);
  }
}
