package org.quadbench.numerics;

import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import org.quadbench.numerics.loops.Rows;

/**
 * A trial's random numbers. Only the bit stream comes from Commons RNG: its variates call {@code
 * Math.log} and {@code Math.exp}, whose bits depend on the machine.
 */
public final class Rng {
  private final XoShiRo256PlusPlus bits;

  private Rng(long[] state) {
    bits = new XoShiRo256PlusPlus(state);
  }

  /** A generator whose state is the SHA-256 of {@code key}. */
  public static Rng keyed(String key) {
    long[] state = new long[4];
    ByteBuffer.wrap(Hashing.sha256().hashString(key, StandardCharsets.UTF_8).asBytes())
        .asLongBuffer()
        .get(state);
    return new Rng(state);
  }

  /** Sixty-four random bits. */
  public long nextLong() {
    return bits.nextLong();
  }

  /** Uniform on 0, …, bound − 1. */
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive, not " + bound);
    }
    long limit = Long.MAX_VALUE - Long.MAX_VALUE % bound;
    while (true) {
      long draw = nextLong() >>> 1;
      if (draw < limit) {
        return (int) (draw % bound);
      }
    }
  }

  /** Uniform on the open interval (0, 1). */
  public double uniform() {
    // (k + ½)/2⁵² for the top 52 bits k, without converting an integer.
    return Double.longBitsToDouble((bits.next() >>> 12) | (0x3ffL << 52)) - (1 - 0x1p-53);
  }

  /** Fills rows of one length with {@link #uniform}, column by column. */
  public void uniforms(double[][] rows) {
    for (int i = 0; i < rows[0].length; i++) {
      for (double[] row : rows) {
        row[i] = uniform();
      }
    }
  }

  /** An index with probability in proportion to its step in these running sums. */
  public int index(double[] cumulative) {
    return Rows.firstAtLeast(cumulative, uniform() * cumulative[cumulative.length - 1]);
  }

  /** Standard normal, by the polar method (Marsaglia and Bray 1964). */
  public double normal() {
    while (true) {
      double u = 2 * uniform() - 1;
      double v = 2 * uniform() - 1;
      double s = u * u + v * v;
      if (s < 1) {
        return u * Math.sqrt(-2 * StrictMath.log(s) / s);
      }
    }
  }

  /** Gamma with unit scale (Marsaglia and Tsang 2000). */
  public double gamma(double shape) {
    return shape < 1 ? StrictMath.exp(logGamma(shape)) : gammaFromOne(shape);
  }

  /** Beta(a, b), from the logarithms of two Gamma variates, which small shapes cannot underflow. */
  public double beta(double a, double b) {
    return 1 / (1 + StrictMath.exp(logGamma(b) - logGamma(a)));
  }

  private double logGamma(double shape) {
    if (!(shape > 0)) {
      throw new IllegalArgumentException("shape must be positive, not " + Decimal.of(shape));
    }
    return shape < 1
        ? StrictMath.log(gammaFromOne(shape + 1)) + StrictMath.log(uniform()) / shape
        : StrictMath.log(gammaFromOne(shape));
  }

  private double gammaFromOne(double shape) {
    if (!Double.isFinite(shape)) {
      throw new IllegalArgumentException("shape must be finite, not " + Decimal.of(shape));
    }
    double d = shape - 1.0 / 3;
    double c = 1 / Math.sqrt(9 * d);
    while (true) {
      double z = normal();
      double root = 1 + c * z;
      double v = root * root * root;
      if (v > 0) {
        double u = uniform();
        // The first test implies the second, and saves its logarithms nine times in ten.
        if (u < 1 - 0.0331 * (z * z) * (z * z)
            || StrictMath.log(u) < z * z / 2 + d - d * v + d * StrictMath.log(v)) {
          return d * v;
        }
      }
    }
  }
}
