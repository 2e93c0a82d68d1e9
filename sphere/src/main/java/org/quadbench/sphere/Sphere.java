package org.quadbench.sphere;

import java.util.List;
import java.util.Optional;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Rows;
import org.quadbench.spi.Measure;
import org.quadbench.spi.measure.CubeMap;
import org.quadbench.spi.measure.Domain;
import org.quadbench.spi.measure.Picture;

/**
 * The uniform measure on the unit sphere. Doubles seldom lie on it exactly, so a point stands for
 * its direction, and may be as far off as a file with six decimals leaves it.
 */
record Sphere() implements Domain, CubeMap {
  static final Measure MEASURE = new Measure(new Sphere());

  private static final double TOLERANCE = 2e-6;

  @Override
  public int dimension() {
    return 3;
  }

  @Override
  public double lower(int axis) {
    return -1 - TOLERANCE;
  }

  @Override
  public double upper(int axis) {
    return 1 + TOLERANCE;
  }

  @Override
  public boolean contains(double[] x) {
    return Math.abs(Rows.norm(x) - 1) <= TOLERANCE;
  }

  @Override
  public double[] draw(Rng rng) {
    // A point of the unit disc gives both the height and the longitude, with no sine.
    while (true) {
      double a = 2 * rng.uniform() - 1;
      double b = 2 * rng.uniform() - 1;
      double u = a * a + b * b;
      if (u < 1) {
        return new double[] {2 * a * Math.sqrt(1 - u), 2 * b * Math.sqrt(1 - u), 1 - 2 * u};
      }
    }
  }

  @Override
  public int cubeDimension() {
    return 2;
  }

  @Override
  public double[] fromCube(double[] u) {
    return fromCube(Points.of(Precision.DOUBLE, u)).point(0);
  }

  /** Lambert's map, which keeps areas: the height is 1 − 2u, and the longitude 2πv. */
  @Override
  public Points fromCube(Points cube) {
    Reals u = cube.axis(0);
    Reals radius = u.times(u.negate().plus(1)).sqrt().times(2);
    Reals.CosSin longitude = cube.axis(1).times(2).cosSinPi();
    return new Points(
        List.of(radius.times(longitude.cos()), radius.times(longitude.sin()), u.times(-2).plus(1)));
  }

  @Override
  public boolean precise() {
    return true;
  }

  @Override
  public <T> Optional<T> find(Class<T> offer) {
    return offer == Picture.class ? Optional.of(offer.cast(new Globe())) : Domain.super.find(offer);
  }

  /** x/|x|. */
  static Points directions(Points x) {
    Reals length = dot(x, x).sqrt();
    return x.eachAxis(axis -> axis.dividedBy(length));
  }

  static Reals dot(Points x, Points y) {
    return x.axis(0)
        .times(y.axis(0))
        .plus(x.axis(1).times(y.axis(1)))
        .plus(x.axis(2).times(y.axis(2)));
  }
}
