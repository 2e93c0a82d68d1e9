package org.quadbench.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quadbench.numerics.Precision;
import org.quadbench.numerics.Real;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Definition;
import org.quadbench.spi.Embedding;
import org.quadbench.spi.Integrand;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.KernelValues;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Score;
import org.quadbench.spi.Spectrum;
import org.quadbench.spi.Target;
import org.quadbench.spi.Weights;

class ContractTest {
  /** The Brownian bridge, min(x, y) − xy, with one part scaled by a factor. */
  private static Kernel bridge(String part, double factor) {
    ToDoubleFunction<String> scale = name -> name.equals(part) ? factor : 1;
    Spectrum spectrum =
        new Spectrum() {
          @Override
          public Real eigenvalue(int index, Precision precision) {
            return precision.real(
                scale.applyAsDouble("spectrum") / Math.pow(Math.PI * (index + 1), 2));
          }

          @Override
          public Real tail(int count, int power, Precision precision) {
            Real tail =
                precision.real(
                    Math.pow(scale.applyAsDouble("spectrum"), power) / (power == 1 ? 6 : 90));
            for (int m = 0; m < count; m++) {
              tail = tail.minus(eigenvalue(m, precision).pow(power));
            }
            return tail;
          }
        };
    return Kernel.on(Measure.uniform(1))
        .with(
            Capability.VALUES,
            KernelValues.ofDoubles(
                (x, y) -> Math.min(x[0], y[0]) - scale.applyAsDouble("values") * x[0] * y[0]))
        .with(
            Capability.EMBEDDING,
            Embedding.ofDoubles(
                x -> scale.applyAsDouble("embedding") * x[0] * (1 - x[0]) / 2,
                scale.applyAsDouble("norm") / 12))
        .with(Capability.SPECTRUM, spectrum)
        .with(
            Capability.BASIS,
            Basis.ofDoubles(
                (m, x) ->
                    scale.applyAsDouble("basis")
                        * Math.sqrt(2)
                        * Math.sin(Math.PI * (m + 1) * x[0]),
                m -> m % 2 == 0 ? Math.sqrt(8) / (Math.PI * (m + 1)) : 0));
  }

  private static <T> Contract contract(Kind<T> kind, T plugin) {
    return Contract.of(List.of(Definition.of(kind, "mine", "Mine.", arguments -> plugin)))
        .on("periodic-sobolev: {order: 2}");
  }

  private static <T> void assertCaught(String expected, Kind<T> kind, T plugin) {
    String message =
        assertThrows(AssertionError.class, () -> contract(kind, plugin).verify()).getMessage();
    assertTrue(message.contains(expected), message);
  }

  @Test
  void aRightKernelPassesEveryCheck() {
    Contract contract = contract(Kind.KERNEL, bridge("", 1));
    assertEquals(9, contract.checks().size());
    contract.verify();
  }

  @ParameterizedTest
  @CsvSource({
    "values, 3, positive semidefinite",
    "values, 0.9999, Mercer",
    "spectrum, 0.9999, Mercer",
    "embedding, 1.0001, the embedding at",
    "norm, 1.0001, the squared norm",
    "basis, 1.0001, orthonormal"
  })
  void aWrongKernelIsCaught(String part, double factor, String expected) {
    assertCaught(expected, Kind.KERNEL, bridge(part, factor));
  }

  @Test
  void aFalsePromiseOfPrecisionIsCaught() {
    assertCaught("computed in doubles", Kind.KERNEL, bridge("", 1).atAnyPrecision());
  }

  @Test
  void wrongSamplersAreCaught() {
    AtomicInteger calls = new AtomicInteger();
    assertCaught(
        "outside the domain",
        Kind.SAMPLER,
        kernel -> (n, rng) -> Nodes.onLine(DoubleStream.generate(rng::normal).limit(n).toArray()));
    assertCaught("not 2", Kind.SAMPLER, kernel -> (n, rng) -> Nodes.onLine(rng.uniform()));
    assertCaught(
        "keep no state",
        Kind.SAMPLER,
        kernel ->
            (n, rng) ->
                Nodes.onLine(
                    DoubleStream.generate(() -> 1.0 / calls.incrementAndGet()).limit(n).toArray()));
    assertCaught(
        "random() is true", Kind.SAMPLER, kernel -> (n, rng) -> Nodes.onLine(new double[n]));
    assertCaught(
        "applies to none",
        Kind.SAMPLER,
        kernel -> {
          throw new NotApplicable("never");
        });
  }

  @Test
  void wrongEstimatorsAreCaught() {
    assertCaught(
        "1 weights for 6 nodes",
        Kind.ESTIMATOR,
        kernel -> (problem, g) -> Weights.of(problem.precision().of(1.0)));
    assertCaught(
        "cannot combine",
        Kind.ESTIMATOR,
        kernel ->
            (problem, g) -> Weights.of(problem.values(g).times(Precision.DOUBLE.fill(6, 0.1))));
  }

  @Test
  void aWrongIntegralIsCaught() {
    Integrand square =
        new Integrand() {
          @Override
          public double at(double[] x) {
            return x[0] * x[0];
          }

          @Override
          public double integral(Target target) {
            return 0.333333;
          }
        };
    assertCaught(
        "for one: java.lang.AssertionError: the integral is 0.333333,",
        Kind.INTEGRAND,
        kernel -> square);
  }

  @Test
  void wrongMetricsAreCaught() {
    assertCaught("signed() is false", Kind.METRIC, kernel -> rule -> new Score(-1, 0, 0, 0));
    assertCaught(
        "the value is 53",
        Kind.METRIC,
        kernel -> rule -> new Score(rule.weights().precision().bits(), 0, 0, 0));
  }
}
