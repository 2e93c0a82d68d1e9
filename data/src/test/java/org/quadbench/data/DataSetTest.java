package org.quadbench.data;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.quadbench.numerics.Imprecise;
import org.quadbench.numerics.Points;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Reals;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.NoRule;

class DataSetTest {
  /** 1/(1 + |x − y|²), at any precision. */
  private static final KernelValues CAUCHY =
      (x, y) -> {
        Reals one = x.precision().fill(x.size(), 1);
        Reals sum = one;
        for (int a = 0; a < x.axes().size(); a++) {
          sum = sum.plus(x.axis(a).minus(y.axis(a)).square());
        }
        return one.dividedBy(sum);
      };

  /** Two columns on a grid with so many steps in a standard deviation: few steps repeat rows. */
  private static double[][] columns(int rows, int steps) {
    Rng rng = Rng.keyed(rows + " " + steps);
    return Stream.generate(
            () ->
                DoubleStream.generate(() -> Math.rint(steps * rng.normal()) / steps + 0.0)
                    .limit(rows)
                    .toArray())
        .limit(2)
        .toArray(double[][]::new);
  }

  private static DataSet of(double[][] columns) {
    return new DataSet(Arrays.stream(columns).map(double[]::clone).toArray(double[][]::new));
  }

  @Test
  void repeatedRowsAreOneAtomWithTheNumberOfTheFirst() {
    DataSet data = of(new double[][] {{5, 0, 5, 7}, {1, 2, 1, 1}});
    assertArrayEquals(new double[][] {{5, 0, 7}, {1, 2, 1}}, data.axes());
    assertArrayEquals(new double[] {0.5, 0.25, 0.25}, data.masses());
    assertEquals(4, data.rowNumber(data.indexOf(new double[] {7, 1})));
    assertEquals(1, data.indexOf(new double[] {-0.0, 2}));
    assertEquals(-1, data.indexOf(new double[] {7, 2}));
  }

  @Property(seed = "1", tries = 25)
  void theMedianRuleIsThatOfAllPairs(
      @ForAll @IntRange(min = 8, max = 500) int rows,
      @ForAll @IntRange(min = 1, max = 50) int steps) {
    double[][] x = columns(rows, steps);
    double[] deviations =
        Stream.of(x).mapToDouble(axis -> Math.sqrt(StatUtils.populationVariance(axis))).toArray();
    DoubleStream.Builder squares = DoubleStream.builder();
    for (int j = 0; j < rows; j++) {
      for (int i = 0; i <= j; i++) {
        double h =
            Math.hypot((x[0][i] - x[0][j]) / deviations[0], (x[1][i] - x[1][j]) / deviations[1]);
        squares.add(h * h);
      }
    }
    double[] sorted = squares.build().sorted().toArray();
    double scale = Math.sqrt((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 4);
    double[] constant = new double[rows];
    Arrays.fill(constant, 0.1);
    assertArrayEquals(
        new double[] {scale * deviations[0], scale * deviations[1], scale},
        of(new double[][] {x[0], x[1], constant}).medianLengthscales(),
        1e-12);
  }

  @Test
  void anAliasTableDrawsByTheWeights() {
    double[] weights = {5, 0, 0.25, 1, 0.75, 3};
    AliasTable table = new AliasTable(weights);
    Rng rng = Rng.keyed("alias");
    double[] counts = new double[weights.length];
    IntStream.range(0, 100_000).forEach(i -> counts[table.draw(rng)]++);
    for (int i = 0; i < weights.length; i++) {
      assertEquals(1e4 * weights[i], counts[i], 4 * Math.sqrt(1e4 * weights[i]));
    }
  }

  @Test
  void aMedianOfZeroIsRefused() {
    assertThrows(BadInput.class, of(new double[][] {{1, 1, 1, 1, 2}})::medianLengthscales);
  }

  @Property(seed = "1", tries = 8)
  void theEmbeddingIsTheMeanOverTheRowsAtEveryPrecision(
      @ForAll @IntRange(min = 1, max = 700) int rows,
      @ForAll @IntRange(min = 1, max = 99) int steps) {
    double[][] x = columns(rows, steps);
    DataEmbedding embedding = new DataEmbedding(of(x), CAUCHY, true);
    double[][] probes = {{x[0][0], x[1][0]}, {0.123, 0.456}, {x[0][rows - 1], x[1][rows - 1]}};
    Precision wide = new Precision(192);
    Points all = new Points(Stream.of(x).map(wide::of).toList());
    for (Precision precision : new Precision[] {Precision.DOUBLE, Precision.DOUBLE_DOUBLE}) {
      Reals values = embedding.at(Points.of(precision, probes)).to(wide);
      for (int i = 0; i < probes.length; i++) {
        Reals sum = CAUCHY.at(Points.of(wide, probes).repeated(i, rows), all).sum();
        double error = values.get(i).minus(sum.get(0).dividedBy(rows)).doubleValue();
        assertEquals(0, error, 8 * precision.epsilon());
      }
      Reals atRows = embedding.at(new Points(Stream.of(x).map(precision::of).toList())).to(wide);
      assertEquals(
          0,
          embedding.squaredNorm(precision).minus(atRows.sum().get(0).dividedBy(rows)).doubleValue(),
          precision.epsilon());
    }
  }

  @Test
  void theTableDoesNotDependOnTheThreadsAndIsNotComputedOnceRestored() {
    DataSet data = of(columns(1100, 1000));
    double[] table = new PairSums(data, CAUCHY, Precision.DOUBLE).atRows(1).toDoubles();
    assertArrayEquals(table, new PairSums(data, CAUCHY, Precision.DOUBLE).atRows(3).toDoubles());
    KernelValues unused =
        (x, y) -> {
          throw new AssertionError("the kernel was evaluated");
        };
    DataEmbedding resumed = new DataEmbedding(data, unused, true);
    resumed.restore(table);
    assertArrayEquals(table, resumed.at(data.points(Precision.DOUBLE)).toDoubles());
  }

  @Test
  void pastTheCapNoHigherPrecisionIsClaimed() {
    DataEmbedding large = new DataEmbedding(of(columns(60_000, 1 << 20)), CAUCHY, true);
    assertTrue(
        assertThrows(Imprecise.class, () -> large.squaredNorm(Precision.DOUBLE_DOUBLE)).capped());
  }

  @Property(seed = "1", tries = 12)
  void theBasisIsOrthonormalAndAnEigenbasisWithinItsStatedError(
      @ForAll @IntRange(min = 1, max = 150) int rows,
      @ForAll @IntRange(min = 1, max = 20) int steps,
      @ForAll @IntRange(min = 1, max = 200) int rank) {
    double[][] x = columns(rows, steps);
    DataSet data = of(x);
    DataBasis basis = new DataBasis(data, CAUCHY, rank);
    Points all = new Points(Stream.of(x).map(Precision.DOUBLE::of).toList());
    int count = basis.length();
    var phi = basis.first(count, all);
    assertEquals(1, basis.tail(0, 1, Precision.DOUBLE).doubleValue(), 1e-13);
    assertTrue(rank < data.size() || basis.error() < 1e-13);
    for (int m : new int[] {0, count / 2, count - 1}) {
      Reals f = phi.get(m);
      IntStream.range(0, count)
          .forEach(l -> assertEquals(l == m ? 1 : 0, f.dot(phi.get(l)).at(0) / rows, 1e-6));
      assertEquals(
          f.sum().at(0) / rows, basis.coefficientsOfOne(count, Precision.DOUBLE).at(m), 1e-14);
      double sigma = basis.eigenvalue(m, Precision.DOUBLE).doubleValue();
      double squares = 0;
      for (int i = 0; i < rows; i++) {
        double image = CAUCHY.at(all.repeated(i, rows), all).dot(f).at(0) / rows;
        squares += (image - sigma * f.at(i)) * (image - sigma * f.at(i)) / rows;
      }
      assertEquals(0, Math.sqrt(squares), basis.error() + 1e-16 / Math.sqrt(sigma));
    }
    assertThrows(NoRule.class, () -> basis.first(count + 1, all));
    assertThrows(
        NoRule.class, () -> basis.first(1, Points.of(Precision.DOUBLE, new double[] {9.1, 9.1})));
  }
}
