package org.quadbench.acceptance;

import java.util.List;
import org.quadbench.spi.Kind;
import org.quadbench.testkit.Contract;

/** Every built-in plugin, with its defaults and with parameters that take other paths. */
public final class BuiltIn {
  public static final List<String> KERNELS =
      List.of(
          "periodic-sobolev: {order: 2}",
          "periodic-sobolev: {order: 1, dimension: 2}",
          "gaussian: {lengthscale: 0.5}",
          "matern",
          "sphere-distance",
          "jacobi: {a: 0.5, b: -0.5}");

  public static final Contract CONTRACT =
      Contract.of(Named.CATALOGUE.definitions())
          .on(KERNELS.toArray(String[]::new))
          .with(Kind.KERNEL, "periodic-sobolev: {order: 3, weight: 0.5}")
          .with(Kind.KERNEL, "periodic-sobolev: {order: [[1, 2]]}")
          .with(Kind.KERNEL, "gaussian: {lengthscale: [[1, 2]], std: 0.7}")
          .with(Kind.KERNEL, "matern: {smoothness: [[0.5, 2.5]], lengthscale: 0.3}")
          .with(Kind.KERNEL, "jacobi: {a: 0.5, b: -0.5}")
          .with(Kind.KERNEL, "sphere-distance: {smoothness: 1.25}")
          .with(Kind.KERNEL, "sobolev: {order: 2, weight: 0.5}")
          .with(Kind.KERNEL, "sobolev: {dimension: 2, weight: {polynomial: 2}}")
          .with(Kind.KERNEL, "discrepancy: {kind: wrap-around, dimension: 2}")
          .with(Kind.KERNEL, "discrepancy: {kind: mixture}")
          .with(Kind.KERNEL, "discrepancy: {kind: star}")
          .with(Kind.MEASURE, "uniform: {from: [[-1, 2]], to: 3}")
          .with(Kind.MEASURE, "normal: {mean: 5, std: [[0.1, 2]]}")
          .with(Kind.MEASURE, "data: {path: src/test/resources/data/nine.csv}")
          .with(Kind.SAMPLER, "dpp: {method: chain-rule}")
          .with(Kind.SAMPLER, "halton: {scramble: true}")
          .with(Kind.SAMPLER, "sobol: {scramble: true}")
          .with(Kind.SAMPLER, "lattice: {shift: true}")
          .with(Kind.SAMPLER, "lattice: {vector: [1, 7], tent: true}")
          .with(Kind.SAMPLER, "sobol: {scramble: nested, interlace: 2, skip: 3}")
          .with(Kind.SAMPLER, "file: {path: src/test/resources/golden/nodes.csv}")
          .with(Kind.ESTIMATOR, "okq: {ridge: 0.1}")
          .with(Kind.ESTIMATOR, "kbiq: {gamma: {polynomial: 2}, rank: N+3}")
          .with(Kind.METRIC, "estimate: {integrand: sobol-g}")
          .with(Kind.METRIC, "error: {integrand: basis-sum}")
          .with(Kind.METRIC, "squared-error: {integrand: bump}");

  private BuiltIn() {}
}
