package org.quadbench.kernels.fourier;

import java.util.Arrays;
import org.apache.commons.math3.util.FastMath;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.Storage;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.BasisDraws;

/** Draws from the squares of the {@link FourierBasis}. */
public record FourierDraws() implements BasisDraws {
  private static final double TURN = 2 * Math.PI;

  @Override
  public double[] draw(int index, Rng rng) {
    double t = rng.uniform();
    if (index == 0) {
      return new double[] {t};
    }
    // Keep t with probability cos², or else move it a quarter period, where sin² becomes cos².
    double wave = index % 2 == 1 ? FastMath.cos(TURN * t) : FastMath.sin(TURN * t);
    if (rng.uniform() > wave * wave) {
      t += t < 0.75 ? 0.25 : -0.75;
    }
    int j = FourierBasis.frequency(index);
    return new double[] {(rng.nextInt(j) + t) / j};
  }

  @Override
  public Features features(int[] indices) {
    return new Features() {
      @Override
      public void at(double[] x, double[] out) {
        double[][] column = Rows.zeros(out.length, 1);
        atAll(new double[][] {x}, column);
        Arrays.setAll(out, m -> column[m][0]);
      }

      @Override
      public void atAll(double[][] points, double[][] out) {
        fill(indices, Points.of(Precision.DOUBLE, points).axis(0).toDoubles(), out);
      }
    };
  }

  /** A frequency is reached by turns of 1, 2, 4, … steps from the one before. */
  private static void fill(int[] indices, double[] x, double[][] out) {
    double[][][] turns = new double[Integer.SIZE][][];
    double[] cos = Precision.DOUBLE.fill(x.length, Math.sqrt(2)).toDoubles();
    double[] sin = new double[x.length];
    int j = 0;
    for (int m = 0; m < indices.length; m++) {
      int frequency = FourierBasis.frequency(indices[m]);
      for (int gap = frequency - j; gap > 0; gap &= gap - 1) {
        int bit = Integer.numberOfTrailingZeros(gap);
        if (turns[bit] == null) {
          Reals.CosSin turn = Precision.DOUBLE.of(x).times(Math.scalb(2.0, bit)).cosSinPi();
          turns[bit] = new double[][] {Storage.high(turn.cos()), Storage.high(turn.sin())};
        }
        turn(cos, sin, turns[bit][0], turns[bit][1]);
      }
      j = frequency;
      if (indices[m] == 0) {
        Arrays.fill(out[m], 0, x.length, 1);
      } else {
        System.arraycopy(indices[m] % 2 == 1 ? cos : sin, 0, out[m], 0, x.length);
      }
    }
  }

  private static void turn(double[] cos, double[] sin, double[] byCos, double[] bySin) {
    for (int i = 0; i < cos.length; i++) {
      double c = cos[i];
      double s = sin[i];
      double u = byCos[i];
      double v = bySin[i];
      cos[i] = c * u - s * v;
      sin[i] = s * u + c * v;
    }
  }
}
