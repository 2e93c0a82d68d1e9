package org.quadbench.numerics.loops;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.quadbench.numerics.loops.VectorShape.LANES;
import static org.quadbench.numerics.loops.VectorShape.SPECIES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/** The loops of {@link DoubleDoubleRows}, operation for operation, on vectors. */
final class VectorDoubleDoubleSteps implements DoubleDoubleSteps, Runnable {
  private final double[] rehearsed = new double[64];

  @Override
  public int add(
      double[] y,
      double[] yLow,
      double a,
      double aLow,
      double[] x,
      double[] xLow,
      int from,
      int to) {
    DoubleVector factor = broadcast(SPECIES, a);
    int i = from;
    for (; i <= to - LANES; i += LANES) {
      DoubleVector b = fromArray(SPECIES, x, i);
      DoubleVector old = fromArray(SPECIES, y, i);
      DoubleVector product = b.mul(factor);
      DoubleVector sum = old.add(product);
      DoubleVector fromProduct = sum.sub(old);
      DoubleVector sumError = old.sub(sum.sub(fromProduct)).add(product.sub(fromProduct));
      DoubleVector productError = b.lanewise(VectorOperators.FMA, factor, product.neg());
      DoubleVector cross =
          fromArray(SPECIES, xLow, i).mul(factor).add(b.mul(broadcast(SPECIES, aLow)));
      sumError.add(productError.add(cross)).add(fromArray(SPECIES, yLow, i)).intoArray(yLow, i);
      sum.intoArray(y, i);
    }
    return i;
  }

  @Override
  public int dot(
      double[] x, double[] xLow, double[] y, double[] yLow, int from, int to, double[] sums) {
    int whole = to - (to - from) % 4;
    for (int lane = 0; lane < 4; lane += LANES) {
      DoubleVector high = fromArray(SPECIES, sums, lane);
      DoubleVector low = fromArray(SPECIES, sums, 4 + lane);
      for (int i = from + lane; i < whole; i += 4) {
        DoubleVector a = fromArray(SPECIES, x, i);
        DoubleVector b = fromArray(SPECIES, y, i);
        DoubleVector product = a.mul(b);
        DoubleVector sum = high.add(product);
        DoubleVector fromProduct = sum.sub(high);
        DoubleVector sumError = high.sub(sum.sub(fromProduct)).add(product.sub(fromProduct));
        DoubleVector productError = a.lanewise(VectorOperators.FMA, b, product.neg());
        DoubleVector cross =
            fromArray(SPECIES, yLow, i).mul(a).add(fromArray(SPECIES, xLow, i).mul(b));
        low = low.add(sumError.add(productError.add(cross)));
        high = sum;
      }
      high.intoArray(sums, lane);
      low.intoArray(sums, 4 + lane);
    }
    return whole;
  }

  @Override
  public void run() {
    double[] x = rehearsed;
    for (int to = 0; to <= x.length; to += 8) {
      add(x, x, 0, 0, x, x, 0, to);
      dot(x, x, x, x, 0, to, x);
    }
  }
}
