package org.quadbench.numerics.loops;

import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.quadbench.numerics.loops.VectorShape.LANES;
import static org.quadbench.numerics.loops.VectorShape.SPECIES;

import jdk.incubator.vector.DoubleVector;

/** The loops of {@link Butterflies}, operation for operation, on vectors. */
final class VectorButterflies extends Butterflies implements Runnable {
  private final double[] rehearsed = new double[64];

  @Override
  public void split(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    for (int i = 0; i < aRe.length; i += LANES) {
      DoubleVector p = fromArray(SPECIES, aRe, i);
      DoubleVector q = fromArray(SPECIES, aIm, i);
      DoubleVector u = fromArray(SPECIES, bRe, i);
      DoubleVector v = fromArray(SPECIES, bIm, i);
      DoubleVector c = fromArray(SPECIES, cos, i);
      DoubleVector s = fromArray(SPECIES, sin, i);
      DoubleVector re = u.mul(c).sub(v.mul(s));
      DoubleVector im = v.mul(c).add(u.mul(s));
      p.sub(re).intoArray(bRe, i);
      q.sub(im).intoArray(bIm, i);
      p.add(re).intoArray(aRe, i);
      q.add(im).intoArray(aIm, i);
    }
  }

  @Override
  public void join(
      double[] aRe, double[] aIm, double[] bRe, double[] bIm, double[] cos, double[] sin) {
    for (int i = 0; i < aRe.length; i += LANES) {
      DoubleVector p = fromArray(SPECIES, aRe, i);
      DoubleVector q = fromArray(SPECIES, aIm, i);
      DoubleVector u = fromArray(SPECIES, bRe, i);
      DoubleVector v = fromArray(SPECIES, bIm, i);
      DoubleVector c = fromArray(SPECIES, cos, i);
      DoubleVector s = fromArray(SPECIES, sin, i);
      DoubleVector re = p.sub(u);
      DoubleVector im = q.sub(v);
      p.add(u).intoArray(aRe, i);
      q.add(v).intoArray(aIm, i);
      re.mul(c).add(im.mul(s)).intoArray(bRe, i);
      im.mul(c).sub(re.mul(s)).intoArray(bIm, i);
    }
  }

  @Override
  public void run() {
    double[] x = rehearsed;
    for (int k = 0; k < 8; k++) {
      split(x, x, x, x, x, x);
      join(x, x, x, x, x, x);
    }
  }
}
