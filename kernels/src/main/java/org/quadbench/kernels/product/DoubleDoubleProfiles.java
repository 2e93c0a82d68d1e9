package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.List;
import org.quadbench.kernels.product.Profile.Variable;
import org.quadbench.numerics.DoubleDoubleExp;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.DoubleDoubleRows;
import org.quadbench.numerics.loops.Rows;

/**
 * The rows of a {@link Stationary} kernel in double-doubles, computed in a few short arrays that
 * stay in the first-level cache. Each quantity is a pair of arrays, high and low. One thread.
 */
final class DoubleDoubleProfiles {
  private static final int CHUNK = 320;

  /** The polynomial 1 − t. */
  private static final double[][] ONE_MINUS = {{1, -1}, {0, 0}};

  private final double[][] u = Rows.zeros(2, CHUNK);
  private final double[][] exponent = Rows.zeros(2, CHUNK);
  private final double[][] product = Rows.zeros(2, CHUNK);
  private final double[][] factor = Rows.zeros(2, CHUNK);
  private final double[][] room = {u[0], u[1], factor[0], factor[1], new double[CHUNK]};

  void row(List<Profile> axes, Points x, int i, Points y, int from, double[] high, double[] low) {
    for (int start = from; start < y.size(); start += CHUNK) {
      int count = Math.min(CHUNK, y.size() - start);
      Arrays.fill(exponent[0], 0, count, 0);
      Arrays.fill(exponent[1], 0, count, 0);
      boolean multiplied = false;
      for (int a = 0; a < axes.size(); a++) {
        Profile axis = axes.get(a);
        variable(axis.variable(), x.axis(a), i, y.axis(a), start, count);
        Profile.Constants c = axis.constants(Precision.DOUBLE_DOUBLE);
        if (axis.damped()) {
          Real rate = c.rate();
          DoubleDoubleRows.add(
              exponent[0], exponent[1], rate.doubleValue(), rate.lowValue(), u[0], u[1], 0, count);
        }
        if (axis.hasPolynomial()) {
          double[][] p = multiplied ? factor : product;
          DoubleDoubleRows.polynomial(
              p[0], p[1], axis.parts()[0], axis.parts()[1], u[0], u[1], count);
          if (multiplied) {
            DoubleDoubleRows.multiply(product[0], product[1], p[0], p[1], count);
          }
          multiplied = true;
        }
      }
      double[][] values = finish(axes.get(0).damped(), multiplied, count);
      System.arraycopy(values[0], 0, high, start, count);
      System.arraycopy(values[1], 0, low, start, count);
    }
  }

  private void variable(Variable kind, Reals x, int i, Reals y, int start, int count) {
    System.arraycopy(Storage.high(y), start, u[0], 0, count);
    System.arraycopy(Storage.low(y), start, u[1], 0, count);
    DoubleDoubleRows.addConstant(u[0], u[1], -Storage.high(x)[i], -Storage.low(x)[i], count);
    if (kind == Variable.SQUARE) {
      DoubleDoubleRows.multiply(u[0], u[1], u[0], u[1], count);
      return;
    }
    DoubleDoubleRows.abs(u[0], u[1], count);
    if (kind == Variable.PERIODIC) {
      DoubleDoubleRows.polynomial(
          factor[0], factor[1], ONE_MINUS[0], ONE_MINUS[1], u[0], u[1], count);
      DoubleDoubleRows.multiply(u[0], u[1], factor[0], factor[1], count);
    }
  }

  private double[][] finish(boolean damped, boolean multiplied, int count) {
    if (!damped) {
      DoubleDoubleRows.normalise(product[0], product[1], 0, count);
      return product;
    }
    DoubleDoubleExp.inPlace(exponent[0], exponent[1], count, room);
    if (multiplied) {
      DoubleDoubleRows.multiply(exponent[0], exponent[1], product[0], product[1], count);
    }
    return exponent;
  }
}
