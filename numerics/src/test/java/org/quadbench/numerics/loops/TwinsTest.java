package org.quadbench.numerics.loops;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Products.Span;

/** The vector loops have the bits of the plain ones. */
class TwinsTest {
  @BeforeContainer
  static void changeToVectors() {
    assertEquals(Vm.VECTORS, Simd.await(), "the tests run with the launcher's --add-exports");
  }

  private static double[][] normals(Rng rng, int height, int width) {
    return Stream.generate(() -> DoubleStream.generate(rng::normal).limit(width).toArray())
        .limit(height)
        .toArray(double[][]::new);
  }

  private static double[][] copy(double[][] rows) {
    return Stream.of(rows).map(double[]::clone).toArray(double[][]::new);
  }

  private static DoubleDoubles pair(double[][] rows, int first) {
    return new DoubleDoubles(rows[first], rows[first + 1]);
  }

  @Property(seed = "4", tries = 30)
  void oneElementOutsideIsFoundAnywhere(@ForAll @IntRange(min = 1, max = 70) int size) {
    double[] x = new double[size];
    Arrays.setAll(x, i -> i % 2);
    assertTrue(Rows.between(x, 0, 1));
    for (int i = 0; i < size; i++) {
      for (double outside : new double[] {-Double.MIN_VALUE, Math.nextUp(1.0), Double.NaN}) {
        double[] spoilt = x.clone();
        spoilt[i] = outside;
        assertFalse(Rows.between(spoilt, 0, 1));
      }
    }
  }

  @Property(seed = "2", tries = 20)
  void innerProducts(@ForAll @IntRange(max = 19) int eights) {
    double[][] x = normals(Rng.keyed("dot " + eights), 4, 8 * eights + 1);
    int to = x[0].length;
    assertEquals(new Reductions().dot(x[0], x[1], 1, to), Rows.dot(x[0], x[1], 1, to));
    DoubleDoubles vector = new DoubleDoubles(4);
    Reductions.TWIN.forWork(0).addTerms(vector, pair(x, 0), pair(x, 2), 0, to);
    DoubleDoubles plain = new DoubleDoubles(4);
    new Reductions().addTerms(plain, pair(x, 0), pair(x, 2), 0, to);
    assertArrayEquals(plain.hi(), vector.hi());
    assertArrayEquals(plain.lo(), vector.lo());
  }

  @Property(seed = "5", tries = 10)
  void butterflies(@ForAll @IntRange(min = 1, max = 10) int fours) {
    double[][] plain = normals(Rng.keyed("butterflies " + fours), 6, 4 * fours);
    double[][] vector = copy(plain);
    splitAndJoin(new Butterflies(), plain);
    splitAndJoin(Butterflies.forPairs(0), vector);
    assertArrayEquals(plain, vector);
  }

  private static void splitAndJoin(Butterflies loops, double[][] x) {
    loops.split(x[0], x[1], x[2], x[3], x[4], x[5]);
    loops.join(x[0], x[1], x[2], x[3], x[4], x[5]);
  }

  @Property(seed = "3", tries = 60)
  void productsTakeTheirTermsInOrder(@ForAll long seed, @ForAll boolean upper) {
    Rng rng = Rng.keyed("product " + seed);
    Span rows = new Span(2, 2 + rng.nextInt(rng.nextInt(2) == 0 ? 6 : 90));
    Span terms = new Span(1, 1 + rng.nextInt(260));
    Span columns = new Span(3, 3 + rng.nextInt(rng.nextInt(3) == 0 ? 20 : 170));
    double[][] a = normals(rng, rows.to(), terms.to());
    double[][] b = normals(rng, terms.to(), columns.to());
    double[][] start = normals(rng, rows.to() + 1, columns.to() + 1);
    double[][] expected = copy(start);
    for (int i = rows.from(); i < rows.to(); i++) {
      for (int k = terms.from(); k < terms.to(); k++) {
        for (int j = columns.from(); j < columns.to(); j++) {
          expected[i][j] -= a[i][k] * b[k][j];
        }
      }
    }
    for (Tiles tiles : new Tiles[] {new Tiles(), Tiles.TWIN.forWork(0)}) {
      double[][] c = copy(start);
      tiles.subtract(new Tiles.Product(c, a, b, rows, terms, columns, upper));
      for (int i = 0; i < c.length; i++) {
        int from = upper ? Math.min(i, c[i].length) : 0;
        assertTrue(Arrays.equals(expected[i], from, c[i].length, c[i], from, c[i].length));
      }
    }
  }
}
