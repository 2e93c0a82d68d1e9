package org.quadbench.samplers.file;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quadbench.input.InputRow;
import org.quadbench.numerics.Decimal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.measure.Domain;

/** Takes the coordinates in a file to points of the measure's domain. */
final class NodeDomain {
  private final Domain domain;
  private final double[] lowers;
  private final double[] uppers;
  private final boolean mapped;
  private final double a;
  private final double b;

  /** The file's nodes are on [a, b] along each axis, if that is stated. */
  NodeDomain(Measure measure, Optional<List<Double>> stated) {
    domain = measure.domain();
    lowers = IntStream.range(0, domain.dimension()).mapToDouble(domain::lower).toArray();
    uppers = IntStream.range(0, domain.dimension()).mapToDouble(domain::upper).toArray();
    mapped = stated.isPresent();
    a = mapped ? stated.get().get(0) : 0;
    b = mapped ? stated.get().get(1) : 0;
    if (mapped && !(measure.bounded() && domain.isBox())) {
      throw new NotApplicable("needs a measure on a box, to map its domain to");
    }
  }

  double[] point(InputRow row, int[] columns) {
    double[] x = new double[columns.length];
    for (int axis = 0; axis < x.length; axis++) {
      double value = row.number(columns[axis]);
      double lower = lowers[axis];
      double upper = uppers[axis];
      if (value < (mapped ? a : lower) || value > (mapped ? b : upper)) {
        String outside =
            mapped
                ? "the stated domain " + interval(a, b)
                : "the kernel's domain "
                    + interval(lower, upper)
                    + "; for nodes on another interval, add domain: [a, b]";
        throw row.mistake("x%d = %s is outside %s", axis + 1, row.text(columns[axis]), outside);
      }
      x[axis] = mapped ? moved(value, lower, upper) : value;
    }
    if (!domain.contains(x)) {
      throw row.mistake("the node is not in the measure's domain");
    }
    return x;
  }

  /** Measured from the nearer end, so that the ends go to the ends and nothing leaves the box. */
  private double moved(double x, double lower, double upper) {
    if (lower == a && upper == b) {
      return x;
    }
    double stretch = (upper - lower) / (b - a);
    return x - a <= b - x ? lower + (x - a) * stretch : upper - (b - x) * stretch;
  }

  private static String interval(double lower, double upper) {
    return "[" + Decimal.of(lower) + ", " + Decimal.of(upper) + "]";
  }
}
