package org.quadbench.testkit;

import static org.quadbench.testkit.Check.require;
import static org.quadbench.testkit.Check.requireClose;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.quadbench.numerics.Decimal;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Marginal;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.measure.CubeMap;

/** Checks that a measure's draws, its map from the cube and its densities describe one measure. */
final class MeasureChecks {
  private static final int DRAWS = 2000;

  private MeasureChecks() {}

  static void run(Measure measure) {
    Nodes draws = Probes.nodes(measure, DRAWS);
    for (int i = 0; i < DRAWS; i++) {
      require(measure.contains(draws.point(i)), "a draw is outside the domain");
    }
    measure.find(CubeMap.class).ifPresent(map -> cubeMap(map, measure, draws.at(Precision.DOUBLE)));
    measure.marginals().forEach(MeasureChecks::density);
  }

  /** Each coordinate of an image is as often below that of a draw as above it. */
  private static void cubeMap(CubeMap map, Measure measure, Points draws) {
    Rng rng = Rng.keyed("cube");
    double[][] cube = new double[DRAWS][];
    Arrays.setAll(
        cube, i -> DoubleStream.generate(rng::uniform).limit(map.cubeDimension()).toArray());
    Points images = map.fromCube(Points.of(Precision.DOUBLE, cube));
    for (int a = 0; a < measure.dimension(); a++) {
      double balance =
          Arrays.stream(images.axis(a).minus(draws.axis(a)).toDoubles()).map(Math::signum).sum();
      requireClose(
          "the excess of images above draws on axis " + (a + 1), balance, 0, 6 * Math.sqrt(DRAWS));
    }
    for (int i = 0; i < 16; i++) {
      require(
          measure.contains(images.point(i)),
          "the image of a point of the cube is outside the domain");
    }
  }

  private static void density(Marginal axis) {
    double step = 1e-5;
    for (double u : new double[] {0.13, 0.47, 0.81}) {
      double at = axis.quantile(u);
      double density = 2 * step / (axis.quantile(u + step) - axis.quantile(u - step));
      requireClose("the density at " + Decimal.of(at), axis.density(at), density, 1e-4 * density);
    }
  }
}
