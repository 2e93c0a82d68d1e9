package org.quadbench.samplers.pointset;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Law;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;

/**
 * The Sobol sequence from the index {@code skip} on. Each coordinate interlaces the digits of
 * {@code interlace} axes of the sequence (Dick 2008), after any scramble.
 */
public record Sobol(Measure measure, Scramble scramble, int skip, int interlace)
    implements PointSet {
  /** How the digits are randomised. */
  public enum Scramble {
    NONE,
    /** A random triangular matrix and a digital shift (Matoušek 1998). */
    LINEAR,
    /** A random flip for every value of the earlier digits (Owen 1995). */
    NESTED
  }

  private static final double LAST_DIGIT = Math.scalb(1.0, -DigitalNet.BITS);

  /** Refuses a cube with more axes than there are direction numbers. */
  public Sobol {
    int axes = interlace * measure.cubeMap().cubeDimension();
    if (axes > DigitalNet.AXES) {
      throw new NotApplicable(
          "would interlace " + axes + " axes, and has direction numbers for " + DigitalNet.AXES);
    }
  }

  /** The sequence from its start; if random, under the linear scramble. */
  public Sobol(Measure measure, boolean random) {
    this(measure, random ? Scramble.LINEAR : Scramble.NONE, 0, 1);
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    return random()
        ? drawn(axis -> coordinates(axis, n, LAST_DIGIT / 2, source -> scrambled(source, n, rng)))
        : unscrambled(n);
  }

  /** The first n points as they stand, in doubles. */
  public Nodes plain(int n) {
    return Nodes.of(unscrambled(n).at(Precision.DOUBLE));
  }

  private Nodes unscrambled(int n) {
    double offset = skip > 0 ? 0 : Math.scalb(offsetInCell(), -interlace * digits(n));
    return defined(
        n,
        (axis, precision) ->
            precision.of(coordinates(axis, n, offset, source -> points(source, n))));
  }

  private double[] coordinates(int axis, int n, double offset, IntFunction<long[]> source) {
    List<long[]> sources = new ArrayList<>();
    for (int r = 0; r < interlace; r++) {
      sources.add(source.apply(axis * interlace + r));
    }
    long[] digits = DigitalNet.interlaced(sources);
    double[] x = new double[n];
    for (int i = 0; i < n; i++) {
      x[i] = (double) digits[i] * LAST_DIGIT + offset;
    }
    return x;
  }

  private long[] points(int source, int n) {
    return DigitalNet.points(DigitalNet.directions(source, digits(n)), 0, skip, n);
  }

  private long[] scrambled(int source, int n, Rng rng) {
    if (scramble == Scramble.LINEAR) {
      long[] mixed = DigitalNet.mixed(DigitalNet.directions(source, digits(n)), rng);
      return DigitalNet.points(mixed, rng.nextLong() >>> (Long.SIZE - DigitalNet.BITS), skip, n);
    }
    long[] points = points(source, n);
    DigitalNet.scrambleNested(points, digits(n), rng.nextLong());
    return points;
  }

  /** The digits in which the points differ on one axis of the sequence. */
  private int digits(int n) {
    return IntMath.log2(skip + n, RoundingMode.CEILING);
  }

  @Override
  public void check(int n) {
    if (interlace * digits(n) > DigitalNet.BITS) {
      throw new NotApplicable(
          "interlaces more digits than the "
              + DigitalNet.BITS
              + " that a coordinate holds, once "
              + (skip > 0 ? "skip + N" : "N")
              + " is above "
              + (1 << (DigitalNet.BITS / interlace)));
    }
  }

  @Override
  public boolean random() {
    return scramble != Scramble.NONE;
  }

  @Override
  public Law law() {
    return random() ? SCRAMBLED : Law.UNKNOWN;
  }
}
