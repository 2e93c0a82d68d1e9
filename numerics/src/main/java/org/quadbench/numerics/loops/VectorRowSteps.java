package org.quadbench.numerics.loops;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.quadbench.numerics.loops.VectorShape.LANES;
import static org.quadbench.numerics.loops.VectorShape.SPECIES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/** The loops of {@link Rows}, operation for operation, on vectors. */
final class VectorRowSteps implements RowSteps, Runnable {

  private final double[] rehearsed = new double[64];

  @Override
  public double dot(double[] x, double[] y, int from, int to) {
    double sum = 0;
    for (int lane = 0; lane < 4; lane += LANES) {
      DoubleVector s = DoubleVector.zero(SPECIES);
      for (int i = from + lane; i < to; i += 8) {
        DoubleVector first = fromArray(SPECIES, x, i).mul(fromArray(SPECIES, y, i));
        s = s.add(first.add(fromArray(SPECIES, x, i + 4).mul(fromArray(SPECIES, y, i + 4))));
      }
      sum += s.lane(0) + s.lane(1);
      if (LANES == 4) {
        sum += s.lane(2) + s.lane(3);
      }
    }
    return sum;
  }

  @Override
  public int add(double[] y, double a, double[] x, int from, int to) {
    int i = from;
    for (; i <= to - LANES; i += LANES) {
      fromArray(SPECIES, x, i)
          .mul(broadcast(SPECIES, a))
          .add(fromArray(SPECIES, y, i))
          .intoArray(y, i);
    }
    return i;
  }

  @Override
  public int addFour(
      double[] y,
      double a0,
      double[] x0,
      double a1,
      double[] x1,
      double a2,
      double[] x2,
      double a3,
      double[] x3,
      int from,
      int to) {
    int i = from;
    for (; i <= to - LANES; i += LANES) {
      DoubleVector first =
          fromArray(SPECIES, x0, i)
              .mul(broadcast(SPECIES, a0))
              .add(fromArray(SPECIES, x1, i).mul(broadcast(SPECIES, a1)));
      DoubleVector last =
          fromArray(SPECIES, x2, i)
              .mul(broadcast(SPECIES, a2))
              .add(fromArray(SPECIES, x3, i).mul(broadcast(SPECIES, a3)));
      first.add(last).add(fromArray(SPECIES, y, i)).intoArray(y, i);
    }
    return i;
  }

  @Override
  public int subtractFour(
      double[] y,
      double a0,
      double[] x0,
      double a1,
      double[] x1,
      double a2,
      double[] x2,
      double a3,
      double[] x3,
      int from,
      int to) {
    int i = from;
    for (; i <= to - LANES; i += LANES) {
      fromArray(SPECIES, y, i)
          .sub(fromArray(SPECIES, x0, i).mul(broadcast(SPECIES, a0)))
          .sub(fromArray(SPECIES, x1, i).mul(broadcast(SPECIES, a1)))
          .sub(fromArray(SPECIES, x2, i).mul(broadcast(SPECIES, a2)))
          .sub(fromArray(SPECIES, x3, i).mul(broadcast(SPECIES, a3)))
          .intoArray(y, i);
    }
    return i;
  }

  @Override
  public int between(double[] x, double lower, double upper) {
    int i = 0;
    for (; i <= x.length - LANES; i += LANES) {
      DoubleVector v = fromArray(SPECIES, x, i);
      if (!v.compare(VectorOperators.GE, broadcast(SPECIES, lower))
          .and(v.compare(VectorOperators.LE, broadcast(SPECIES, upper)))
          .allTrue()) {
        break;
      }
    }
    return i;
  }

  @Override
  public int scale(double[] y, double a, int from, int to) {
    int i = from;
    for (; i <= to - LANES; i += LANES) {
      fromArray(SPECIES, y, i).mul(broadcast(SPECIES, a)).intoArray(y, i);
    }
    return i;
  }

  @Override
  public void run() {
    double[] x = rehearsed;
    for (int to = 0; to <= x.length; to += 8) {
      add(x, dot(x, x, 0, to), x, 0, to);
      addFour(x, 1, x, 1, x, 1, x, 1, x, 0, to);
      subtractFour(x, 1, x, 1, x, 1, x, 1, x, 0, to);
      scale(x, 0, 0, to);
      between(x, 0, to - 1);
    }
  }
}
