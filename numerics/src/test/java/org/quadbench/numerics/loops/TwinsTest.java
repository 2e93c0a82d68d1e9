package org.quadbench.numerics.loops;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.quadbench.numerics.Rng;
import org.quadbench.numerics.loops.Products.Span;

/**
 * The vector loops have the bits of the plain ones. A single element always takes the plain one.
 */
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

  private static void assertElementwise(double[][] rows, BiConsumer<double[][], Span> step) {
    double[][] together = copy(rows);
    double[][] alone = copy(rows);
    int to = rows[0].length - 1;
    step.accept(together, new Span(1, to));
    for (int i = 1; i < to; i++) {
      step.accept(alone, new Span(i, i + 1));
    }
    assertArrayEquals(alone, together);
  }

  @Property(seed = "1", tries = 60)
  void elementwiseSteps(@ForAll @IntRange(min = 2, max = 61) int width) {
    Rng rng = Rng.keyed("steps " + width);
    double[][] rows = normals(rng, 6, width);
    double[] a = normals(rng, 1, 6)[0];
    assertElementwise(rows, (x, s) -> Rows.combine(x[5], a, x, 0, 5, s.from(), s.to()));
    assertElementwise(rows, (x, s) -> Rows.scale(x[0], a[0], s.from(), s.to()));
    assertElementwise(
        rows, (x, s) -> DoubleDoubleRows.add(x[0], x[1], a[0], a[1], x[2], x[3], s.from(), s.to()));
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
    assertEquals(new RowSteps() {}.dot(x[0], x[1], 1, to), Rows.dot(x[0], x[1], 1, to));
    double[] vector = new double[8];
    int done = DoubleDoubleSteps.TWIN.forWork(0).dot(x[0], x[1], x[2], x[3], 1, to, vector);
    double[] plain = new double[8];
    DoubleDoubleRows.addTerms(x[0], x[1], x[2], x[3], 1, done, plain);
    assertArrayEquals(plain, vector);
  }

  @Property(seed = "4", tries = 60)
  void polynomials(@ForAll @IntRange(min = 1, max = 61) int n, @ForAll boolean own) {
    Rng rng = Rng.keyed("polynomials " + n);
    double[][] z = normals(rng, 2, n);
    double[][] c = own ? z : normals(rng, 2, 1 + rng.nextInt(70));
    double[][] e = normals(rng, 2, c[0].length);
    PolynomialSteps plain = new PolynomialSteps() {};
    double[][] expected = new double[3][n];
    plain.hornerWithSquares(c, e, z, expected);
    assertArrayEquals(expected, Polynomials.withSquares(c, e, z));
    assertArrayEquals(Arrays.copyOf(expected, 2), Polynomials.at(c, z));
    int[] order = new int[c[0].length];
    Arrays.setAll(order, k -> (k + 3) % order.length);
    plain.sines(c, order, z, own, expected[0]);
    assertArrayEquals(expected[0], Polynomials.ofSines(c, order, z, own));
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
    for (Tiles tiles : new Tiles[] {new Tiles() {}, Tiles.TWIN.forWork(0)}) {
      double[][] c = copy(start);
      tiles.subtract(c, a, b, rows, terms, columns, upper);
      for (int i = 0; i < c.length; i++) {
        int from = upper ? Math.min(i, c[i].length) : 0;
        assertTrue(Arrays.equals(expected[i], from, c[i].length, c[i], from, c[i].length));
      }
    }
  }
}
