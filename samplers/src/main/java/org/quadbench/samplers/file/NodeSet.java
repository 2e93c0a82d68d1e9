package org.quadbench.samplers.file;

import java.util.Arrays;
import org.quadbench.input.InputRow;
import org.quadbench.input.Located;
import org.quadbench.spi.Nodes;

/** The rows of one set, as they are read. */
final class NodeSet implements Located {
  private final double[][] axes;
  private double[] weights = {};
  private int size;
  private final String place;
  private final double statedSize;

  /** The stated size is NaN if the file has no column for it. */
  NodeSet(InputRow first, int dimension, double statedSize) {
    axes = new double[dimension][0];
    this.place = first.place();
    this.statedSize = statedSize;
  }

  /** The weight is NaN if the file has none. */
  void add(double[] point, double weight) {
    if (size == weights.length) {
      resize(2 * size + 4);
    }
    for (int a = 0; a < point.length; a++) {
      axes[a][size] = point[a];
    }
    weights[size++] = weight;
  }

  private void resize(int length) {
    Arrays.setAll(axes, a -> Arrays.copyOf(axes[a], length));
    weights = Arrays.copyOf(weights, length);
  }

  /** That of its first row. */
  @Override
  public String place() {
    return place;
  }

  Nodes nodes() {
    if (!Double.isNaN(statedSize) && statedSize != size) {
      throw mistake(
          "the set that starts here has %d rows, and its n is %d; sets of one size need a column repetition, and columns can skip an n that is no size",
          size, (long) statedSize);
    }
    resize(size);
    Nodes nodes = Nodes.ofAxes(axes);
    return Double.isNaN(weights[0]) ? nodes : nodes.withWeights(weights);
  }
}
