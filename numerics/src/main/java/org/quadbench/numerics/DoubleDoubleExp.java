package org.quadbench.numerics;

import static org.quadbench.numerics.loops.Exact.productError;
import static org.quadbench.numerics.loops.Exact.sumError;

import org.quadbench.numerics.loops.DoubleDoubles;

/**
 * exp of double-doubles, in place and in short loops that Java vectorises. With x = (1024 k + j)·L
 * + r + ρ, where L = log 2/1024, r is a double of at most L/2, and ρ is what r leaves over,
 *
 * <pre>exp x = 2^k · 2^(j/1024) · (1 + r + … + r⁸/8!) · (1 + ρ).</pre>
 */
public final class DoubleDoubleExp {
  /** How many arrays it needs to work in. */
  public static final int ROOM = 5;

  private static final int STEPS = 1024;

  /** Beyond this, the exponential is zero or infinite. */
  private static final double REACH = 750;

  private static final Real STEP = Precision.DOUBLE_DOUBLE.real(2).log().dividedBy(STEPS);
  private static final double PER_STEP = 1 / STEP.doubleValue();

  // L in three parts. The first two have 32 bits, so their products with 1024 k + j are exact.
  private static final double STEP_HIGH = STEP.withBits(32).doubleValue();
  private static final double STEP_MIDDLE = STEP.plus(-STEP_HIGH).withBits(32).doubleValue();
  private static final double STEP_LOW = STEP.plus(-STEP_HIGH).plus(-STEP_MIDDLE).doubleValue();

  private static final Real SIXTH = Precision.DOUBLE_DOUBLE.real(1).dividedBy(6);
  private static final DoubleDoubles POWERS = powers();

  private DoubleDoubleExp() {}

  private static DoubleDoubles powers() {
    Real[] powers = new Real[STEPS];
    powers[0] = Precision.DOUBLE_DOUBLE.real(1);
    Real ratio = STEP.exp();
    for (int j = 1; j < STEPS; j++) {
      powers[j] = powers[j - 1].times(ratio);
    }
    return Storage.parts(Precision.DOUBLE_DOUBLE.of(powers));
  }

  /** Replaces the first {@code count} by their exponentials, and spoils the arrays of room. */
  public static void inPlace(DoubleDoubles x, int count, double[][] room) {
    double[] y = x.hi();
    double[] yLow = x.lo();
    double[] r = room[0];
    double[] rho = room[1];
    double[] steps = room[2];
    for (int i = 0; i < count; i++) {
      if (Math.abs(y[i]) > REACH) {
        y[i] = Math.copySign(REACH, y[i]);
        yLow[i] = 0;
      }
    }
    reduce(y, steps, r, rho, count);
    leftOver(yLow, steps, rho, count);
    tail(y, r, count);
    firstStep(y, yLow, count);
    hornerStep(y, yLow, r, 0.5, count);
    hornerStep(y, yLow, r, 1, count);
    hornerStep(y, yLow, r, 1, count);
    correct(y, yLow, rho, count);
    lookUp(steps, room[3], room[4], r, rho, count);
    x.multiply(new DoubleDoubles(room[3], room[4]), count);
    scale(y, r, rho, count);
    scale(yLow, r, rho, count);
  }

  private static void reduce(double[] x, double[] steps, double[] r, double[] rho, int count) {
    for (int i = 0; i < count; i++) {
      double whole = x[i];
      double n = Math.rint(whole * PER_STEP);
      double a = whole - n * STEP_HIGH;
      double b = n * -STEP_MIDDLE;
      double sum = a + b;
      steps[i] = n;
      r[i] = sum;
      rho[i] = sumError(a, b, sum);
    }
  }

  /** ρ, and the second term of its own exponential. */
  private static void leftOver(double[] xLow, double[] steps, double[] rho, int count) {
    for (int i = 0; i < count; i++) {
      double sum = (rho[i] - steps[i] * STEP_LOW) + xLow[i];
      rho[i] = sum + 0.5 * sum * sum;
    }
  }

  /** r/4! + … + r⁵/8!, for which doubles suffice. */
  private static void tail(double[] y, double[] r, int count) {
    for (int i = 0; i < count; i++) {
      double x = r[i];
      y[i] =
          ((((x * (1.0 / 40_320) + 1.0 / 5040) * x + 1.0 / 720) * x + 1.0 / 120) * x + 1.0 / 24)
              * x;
    }
  }

  private static void firstStep(double[] y, double[] yLow, int count) {
    double c = SIXTH.doubleValue();
    double cLow = SIXTH.lowValue();
    for (int i = 0; i < count; i++) {
      double small = y[i];
      double sum = c + small;
      yLow[i] = (small - (sum - c)) + cLow;
      y[i] = sum;
    }
  }

  /** y = c + r·y, where c is the larger term. */
  private static void hornerStep(double[] y, double[] yLow, double[] r, double c, int count) {
    for (int i = 0; i < count; i++) {
      double a = y[i];
      double b = r[i];
      double product = a * b;
      double sum = c + product;
      yLow[i] = (yLow[i] * b + productError(a, b, product)) + (product - (sum - c));
      y[i] = sum;
    }
  }

  private static void correct(double[] y, double[] yLow, double[] rho, int count) {
    for (int i = 0; i < count; i++) {
      yLow[i] += y[i] * rho[i];
    }
  }

  /** 2^(j/1024), and 2^k in two halves that are normal numbers. */
  private static void lookUp(
      double[] steps, double[] power, double[] powerLow, double[] half, double[] rest, int count) {
    for (int i = 0; i < count; i++) {
      int n = (int) Double.doubleToRawLongBits(steps[i] + 0x1.8p52);
      int k = n >> 10;
      power[i] = POWERS.hi()[n & (STEPS - 1)];
      powerLow[i] = POWERS.lo()[n & (STEPS - 1)];
      half[i] = Double.longBitsToDouble((1023L + (k >> 1)) << 52);
      rest[i] = Double.longBitsToDouble((1023L + k - (k >> 1)) << 52);
    }
  }

  private static void scale(double[] y, double[] half, double[] rest, int count) {
    for (int i = 0; i < count; i++) {
      y[i] = y[i] * half[i] * rest[i];
    }
  }
}
