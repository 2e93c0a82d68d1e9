package org.quadbench.numerics.loops;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.quadbench.numerics.loops.VectorShape.LANES;
import static org.quadbench.numerics.loops.VectorShape.SPECIES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/** The loops of {@link Reductions}, operation for operation, on vectors. */
final class VectorReductions extends Reductions implements Runnable {

  private final DoubleDoubles rehearsed = new DoubleDoubles(64);

  @Override
  double dot(double[] x, double[] y, int from, int to) {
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
  void addTerms(DoubleDoubles sums, DoubleDoubles x, DoubleDoubles y, int from, int to) {
    int whole = to - (to - from) % 4;
    for (int lane = 0; lane < 4; lane += LANES) {
      DoubleVector high = fromArray(SPECIES, sums.hi(), lane);
      DoubleVector low = fromArray(SPECIES, sums.lo(), lane);
      for (int i = from + lane; i < whole; i += 4) {
        DoubleVector a = fromArray(SPECIES, x.hi(), i);
        DoubleVector b = fromArray(SPECIES, y.hi(), i);
        DoubleVector product = a.mul(b);
        DoubleVector sum = high.add(product);
        DoubleVector fromProduct = sum.sub(high);
        DoubleVector sumError = high.sub(sum.sub(fromProduct)).add(product.sub(fromProduct));
        DoubleVector productError = a.lanewise(VectorOperators.FMA, b, product.neg());
        DoubleVector cross =
            fromArray(SPECIES, y.lo(), i).mul(a).add(fromArray(SPECIES, x.lo(), i).mul(b));
        low = low.add(sumError.add(productError.add(cross)));
        high = sum;
      }
      high.intoArray(sums.hi(), lane);
      low.intoArray(sums.lo(), lane);
    }
    super.addTerms(sums, x, y, whole, to);
  }

  @Override
  boolean between(double[] x, int from, double lower, double upper) {
    int i = from;
    for (; i <= x.length - LANES; i += LANES) {
      DoubleVector v = fromArray(SPECIES, x, i);
      if (!v.compare(VectorOperators.GE, broadcast(SPECIES, lower))
          .and(v.compare(VectorOperators.LE, broadcast(SPECIES, upper)))
          .allTrue()) {
        break;
      }
    }
    return super.between(x, i, lower, upper);
  }

  @Override
  public void run() {
    double[] x = rehearsed.hi();
    for (int to = 0; to <= x.length; to += 8) {
      addTerms(rehearsed, rehearsed, rehearsed, 0, Math.max(0, to - 1));
      between(x, to / 8, dot(x, x, 0, to), to - 1);
    }
  }
}
