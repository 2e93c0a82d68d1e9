package org.quadbench.samplers.file;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.quadbench.input.InputRow;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Nodes;

/** The rows of one set, as they are read. */
final class NodeSet {
  private final List<double[]> points = new ArrayList<>();
  private final DoubleStream.Builder weights = DoubleStream.builder();
  private final String place;
  private final double statedSize;

  /** The stated size is NaN if the file has no column for it. */
  NodeSet(InputRow first, double statedSize) {
    this.place = first.place();
    this.statedSize = statedSize;
  }

  void add(double[] point) {
    points.add(point);
  }

  void addWeight(double weight) {
    weights.add(weight);
  }

  /** A problem with the set, at its first row. */
  BadInput mistake(String problem) {
    return new BadInput(place + ": " + problem);
  }

  /** Can be called once. */
  Nodes nodes() {
    if (!Double.isNaN(statedSize) && statedSize != points.size()) {
      throw mistake(
          "the set that starts here has "
              + points.size()
              + " rows, and its n is "
              + (long) statedSize
              + "; sets of one size need a column repetition, and columns can skip an n that is"
              + " no size");
    }
    Nodes nodes = Nodes.of(points.toArray(double[][]::new));
    double[] given = weights.build().toArray();
    return given.length == 0 ? nodes : nodes.withWeights(given);
  }
}
