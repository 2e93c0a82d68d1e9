package org.quadbench.samplers.pointset;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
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

  private static final double HALF_A_DIGIT = Math.scalb(0.5, -DigitalNet.BITS);

  /** Refuses a cube with more axes than there are direction numbers. */
  public Sobol {
    int axes = interlace * measure.cubeMap().cubeDimension();
    if (axes > DigitalNet.AXES) {
      throw new NotApplicable(
          "would interlace " + axes + " axes, and has direction numbers for " + DigitalNet.AXES);
    }
  }

  @Override
  public Nodes draw(int n, Rng rng) {
    return switch (scramble) {
      case NONE -> unscrambled(n);
      case LINEAR -> drawn(axis -> linear(axis, n, rng));
      case NESTED -> drawn(axis -> nested(axis, n, rng));
    };
  }

  /** The first n points as they stand. */
  public Nodes unscrambled(int n) {
    double offset = skip > 0 ? 0 : Math.scalb(offsetInCell(), -interlace * digits(n));
    return defined(
        n,
        (axis, precision) ->
            precision.of(
                DigitalNet.coordinates(
                    woven(axis, n, directions -> directions), 0, skip, n, offset)));
  }

  /**
   * Interlacing is linear in the digits, so it is done on the directions, with the shift behind
   * them.
   */
  private double[] linear(int axis, int n, Rng rng) {
    long[] directions =
        woven(
            axis,
            n,
            plain -> {
              long[] mixed = Arrays.copyOf(DigitalNet.mixed(plain, rng), plain.length + 1);
              mixed[plain.length] = rng.nextLong() >>> (Long.SIZE - DigitalNet.BITS);
              return mixed;
            });
    return DigitalNet.coordinates(directions, directions[digits(n)], skip, n, HALF_A_DIGIT);
  }

  private double[] nested(int axis, int n, Rng rng) {
    long[] points =
        woven(
            axis,
            n,
            directions -> {
              long[] plain = DigitalNet.points(directions, skip, n);
              DigitalNet.scrambleNested(plain, digits(n), rng.nextLong());
              return plain;
            });
    double[] x = new double[n];
    Arrays.setAll(x, i -> DigitalNet.number(points[i]) + HALF_A_DIGIT);
    return x;
  }

  /** Turns the directions of each of a coordinate's α axes into digits, and interlaces those. */
  private long[] woven(int axis, int n, UnaryOperator<long[]> ofDirections) {
    List<long[]> sources = new ArrayList<>();
    for (int r = 0; r < interlace; r++) {
      sources.add(ofDirections.apply(DigitalNet.directions(axis * interlace + r, digits(n))));
    }
    return DigitalNet.interlaced(sources);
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
