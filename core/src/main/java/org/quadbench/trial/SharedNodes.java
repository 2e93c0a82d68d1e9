package org.quadbench.trial;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Nodes;

/** What all kernels share of a trial's nodes: their coordinates, and the last basis on them. */
final class SharedNodes {
  final Nodes nodes;
  final double drawSeconds;
  private final Map<Integer, Points> points = new LinkedHashMap<>();
  private @Nullable BasisTables tables;

  SharedNodes(Nodes nodes, double drawSeconds) {
    this.nodes = nodes;
    this.drawSeconds = drawSeconds;
  }

  Points points(Precision precision) {
    return points.computeIfAbsent(precision.bits(), bits -> nodes.at(precision));
  }

  BasisTables tables(Kernel kernel) {
    if (tables == null || !tables.serve(kernel)) {
      tables = new BasisTables(kernel, this);
    }
    return tables;
  }
}
