package org.quadbench.sphere;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.quadbench.spi.measure.Picture;

class GlobeTest {
  private final Picture globe = Sphere.MEASURE.find(Picture.class).orElseThrow();

  @Test
  void northIsUpAndTowardsTheEye() {
    double tilt = Math.toRadians(25);
    assertArrayEquals(
        new double[] {0, Math.cos(tilt), Math.sin(tilt)},
        globe.project(new double[] {0, 0, 1}),
        1e-15);
  }

  @Test
  void outlinesLieOnTheSphereAndAllOfTheRimIsSeen() {
    globe.outlines().forEach(line -> line.forEach(x -> assertTrue(Sphere.MEASURE.contains(x))));
    for (double[] x : globe.outlines().get(0)) {
      double[] place = globe.project(x);
      assertEquals(1, Math.hypot(place[0], place[1]), 1e-8);
      assertTrue(place[2] >= 0);
    }
  }
}
