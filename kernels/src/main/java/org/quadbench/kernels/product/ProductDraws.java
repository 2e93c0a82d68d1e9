package org.quadbench.kernels.product;

import java.util.Arrays;
import java.util.List;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.BasisDraws;

/** Under φ_m² dω the coordinates are independent. */
record ProductDraws(List<BasisDraws> factors, Enumeration<?> order) implements BasisDraws {
  @Override
  public double[] draw(int index, Rng rng) {
    MultiIndex indices = order.get(index);
    double[] x = new double[factors.size()];
    for (int a = 0; a < x.length; a++) {
      x[a] = factors.get(a).draw(indices.on(a), rng)[0];
    }
    return x;
  }

  @Override
  public Features features(int[] indices) {
    List<AxisIndices> axes = AxisIndices.of(order, indices, factors.size());
    Features[] onAxis = new Features[axes.size()];
    Arrays.setAll(onAxis, a -> factors.get(a).features(axes.get(a).distinct));
    return new Features() {
      @Override
      public void at(double[] x, double[] out) {
        double[][] column = new double[indices.length][1];
        atAll(new double[][] {x}, column);
        for (int m = 0; m < column.length; m++) {
          out[m] = column[m][0];
        }
      }

      @Override
      public void atAll(double[][] points, double[][] out) {
        // The factors so far of each feature, which after one axis are rows of its table.
        double[][] sofar = new double[out.length][];
        for (int a = 0; a < onAxis.length; a++) {
          double[][] coordinates = new double[points.length][];
          for (int i = 0; i < points.length; i++) {
            coordinates[i] = new double[] {points[i][a]};
          }
          double[][] table = Rows.zeros(axes.get(a).distinct.length, points.length);
          onAxis[a].atAll(coordinates, table);
          int[] places = axes.get(a).places;
          for (int m = 0; m < places.length; m++) {
            if (a > 0) {
              multiply(out[m], sofar[m], table[places[m]]);
            }
            sofar[m] = a > 0 ? out[m] : table[places[m]];
          }
        }
      }
    };
  }

  private static void multiply(double[] out, double[] x, double[] y) {
    for (int i = 0; i < y.length; i++) {
      out[i] = x[i] * y[i];
    }
  }
}
