package org.quadbench.benchmarks;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Kind;
import org.quadbench.spi.Metric;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.Status;
import org.quadbench.spi.Target;
import org.quadbench.trial.Outcome;
import org.quadbench.trial.Trial;

/** The okq weights and their established error on independent nodes, with no structure to use. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls prepare() first
public class DenseOptimum {
  @Param({"1", "2"})
  public int order;

  private Kernel kernel;
  private Estimator okq;
  private Metric wce2;
  private Nodes nodes;

  public DenseOptimum() {}

  @Setup
  public void prepare() {
    Catalogue catalogue = Catalogue.load(List.of());
    kernel =
        catalogue
            .choice(Kind.KERNEL, "periodic-sobolev: {dimension: 2, order: " + order + "}")
            .make();
    okq = catalogue.choice(Kind.ESTIMATOR, "okq").make().on(kernel);
    wce2 = catalogue.choice(Kind.METRIC, "wce2").make().on(kernel);
    nodes = catalogue.choice(Kind.SAMPLER, "iid").make().on(kernel).draw(2000, Rng.keyed("dense"));
  }

  @Benchmark
  public Outcome solveAndScore() {
    Outcome outcome = new Trial(nodes, 0).evaluate(kernel, okq, Target.ONE, wce2);
    if (outcome.status() != Status.OK) {
      throw new IllegalStateException("the value is " + outcome.status().text());
    }
    return outcome;
  }
}
