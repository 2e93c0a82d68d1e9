package org.quadbench.acceptance.estimators;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.quadbench.acceptance.Named;
import org.quadbench.acceptance.Sampling;
import org.quadbench.spi.Kernel;

class PublishedMeansTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/reference/published.csv", numLinesToSkip = 1)
  void meansAreWithinAQuarterOfThePublishedOnes(
      String text, String sampler, String estimator, String target, int n, double published) {
    Kernel kernel = Named.kernel(text);
    double mean =
        Sampling.draws(sampler, kernel, n, 10_000 / n).stream()
            .mapToDouble(Sampling.wce2(kernel, estimator, target))
            .average()
            .orElseThrow();
    assertEquals(1, mean / published, 0.25);
  }
}
