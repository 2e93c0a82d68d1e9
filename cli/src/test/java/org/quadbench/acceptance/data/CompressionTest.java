package org.quadbench.acceptance.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.quadbench.acceptance.Named;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Law;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Target;
import org.quadbench.spi.measure.Atoms;
import org.quadbench.spi.theory.Theorems;
import org.quadbench.vocabulary.KnownLaws;

/**
 * Recombination and thinning against the means of Hayakawa, Oberhauser and Lyons (2022). The larger
 * sizes and the power plant data run only with {@code -Dccpp=FILE}, a CSV file of UCI's Combined
 * Cycle Power Plant data in the order of Folds5x2_pp.
 */
class CompressionTest {
  private static final String PLANT = System.getProperty("ccpp", "");
  private static final String NINE = "data: {path: src/test/resources/data/nine.csv}";
  private static final Supplier<Kernel> ON_PLANT =
      Suppliers.memoize(
          () -> Named.kernel("gaussian: {lengthscale: median}", "data: {path: '" + PLANT + "'}"));

  /** Each row has the means for the sampler's own weights and for {@code nonnegative}. */
  @ParameterizedTest(name = "{0}, {1}, N = {2}")
  @CsvFileSource(resources = "/reference/published-compression.csv", numLinesToSkip = 1)
  void meansAreWithinFourStandardErrorsOfThePublishedOnes(
      String text, String sampler, int n, double mean, double sd, double optimised, double itsSd) {
    boolean plant = text.equals("plant");
    assumeTrue(!PLANT.isEmpty() || (!plant && n <= (sampler.equals("thinning") ? 32 : 16)));
    Kernel kernel = plant ? ON_PLANT.get() : Named.kernel(text);
    String own = sampler.equals("thinning") ? "uniform" : "given";
    SummaryStatistics nonnegative = new SummaryStatistics();
    SummaryStatistics plain =
        Scores.sample(
            kernel,
            sampler,
            n,
            20,
            nodes -> {
              nonnegative.addValue(Scores.wce2(kernel, "nonnegative", nodes));
              return Scores.wce2(kernel, own, nodes);
            });
    double z = distance(plain, mean, sd);
    double zOptimised = distance(nonnegative, optimised, itsSd);
    String found =
        String.format(
            Locale.ROOT,
            "%s, %s, %d: %.3g (z = %.1f), nonnegative %.3g (z = %.1f)",
            text,
            sampler,
            n,
            plain.getMean(),
            z,
            nonnegative.getMean(),
            zOptimised);
    if (!PLANT.isEmpty()) {
      System.out.println(found);
    }
    assertTrue(Math.abs(z) <= 4 && Math.abs(zOptimised) <= 4, found);
  }

  /** In standard errors of the difference; the published means are over 20 draws. */
  private static double distance(SummaryStatistics ours, double mean, double sd) {
    double error = Math.sqrt(ours.getVariance() / ours.getN() + sd * sd / 20);
    assertTrue(error < mean / 4, "the comparison has no power");
    return (ours.getMean() - mean) / error;
  }

  /** The values are from NumPy on all rows, and from ball arithmetic on the first eight. */
  @Test
  void thePowerPlantDataHasItsExactValues(@TempDir Path folder) throws IOException {
    assumeTrue(!PLANT.isEmpty());
    Kernel kernel = ON_PLANT.get();
    double norm = kernel.require(Capability.EMBEDDING).squaredNorm(Precision.DOUBLE).doubleValue();
    assertEquals(3.98029526401e-01, norm, 1e-12);
    assertEquals(3.90257739150e-02, Scores.wce2(kernel, "uniform", first(kernel, 16)), 1e-12);
    assertEquals(5.53690588659e-03, Scores.wce2(kernel, "okq", first(kernel, 16)), 1e-12);
    assertEquals(3.76231545999e-02, expected(kernel, "uniform", KnownLaws.INDEPENDENT, 16), 1e-12);

    Path eight =
        Files.write(folder.resolve("8.csv"), Files.readAllLines(Path.of(PLANT)).subList(0, 9));
    Kernel tiny = Named.kernel("gaussian: {lengthscale: 30}", "data: {path: '" + eight + "'}");
    assertEquals(2.29582414738e-02, Scores.wce2(tiny, "okq", first(tiny, 3)), 1e-12);
    assertEquals(7.49904154045e-02, expected(tiny, "ez", KnownLaws.PROJECTION_DPP, 3), 1e-12);
    SummaryStatistics pivots =
        Scores.sample(tiny, "rpcholesky", 3, 10_000, nodes -> Scores.wce2(tiny, "okq", nodes));
    assertEquals(3.86263481573e-02, pivots.getMean(), 4 * pivots.getStandardDeviation() / 100);
  }

  private static Nodes first(Kernel kernel, int n) {
    Atoms atoms = kernel.measure().find(Atoms.class).orElseThrow();
    return Nodes.of(IntStream.range(0, n).mapToObj(atoms::point).toArray(double[][]::new));
  }

  private static double expected(Kernel kernel, String estimator, Law law, int n) {
    return Theorems.of(Named.estimator(estimator, kernel))
        .expectedWce2(law, Target.ONE, n)
        .orElseThrow();
  }

  private static Kernel kernel(int which) {
    return List.<Supplier<Kernel>>of(
            () -> Named.kernel("gaussian: {lengthscale: 30}"),
            () -> Named.kernel("gaussian: {lengthscale: 1e-6, dimension: 2}"),
            () -> Named.kernel("matern: {lengthscale: median}", NINE),
            () -> Named.kernel("sphere-distance"),
            () -> Named.kernel("periodic-sobolev: {order: 9}"))
        .get(which)
        .get();
  }

  @Property(seed = "1", tries = 40)
  void recombinationGivesNConvexWeightsOnAnyMeasure(
      @ForAll @IntRange(max = 4) int which, @ForAll @IntRange(min = 1, max = 24) int n) {
    Kernel kernel = kernel(which);
    Nodes nodes = Named.sampler("recombination", kernel).draw(n, Rng.keyed("" + n));
    double[] w = nodes.weights().orElseThrow();
    assertEquals(n, nodes.size());
    assertTrue(Arrays.stream(w).allMatch(weight -> weight >= 0));
    assertEquals(1, Arrays.stream(w).sum(), 1e-12);
    assertTrue(IntStream.range(0, n).allMatch(i -> kernel.measure().contains(nodes.point(i))));
  }

  @Property(seed = "1", tries = 40)
  void thinningGivesNPointsOfAnyMeasure(
      @ForAll @IntRange(max = 4) int which,
      @ForAll @IntRange(max = 4) int s,
      @ForAll @IntRange(max = 6) int g) {
    Kernel kernel = kernel(which);
    var sampler = Named.sampler("thinning: {oversampling: " + g + "}", kernel);
    Nodes nodes = sampler.draw(1 << s, Rng.keyed("" + g));
    assertEquals(1 << s, nodes.size());
    assertTrue(IntStream.range(0, 1 << s).allMatch(i -> kernel.measure().contains(nodes.point(i))));
    assertThrows(NotApplicable.class, () -> sampler.check(3 << s));
  }
}
