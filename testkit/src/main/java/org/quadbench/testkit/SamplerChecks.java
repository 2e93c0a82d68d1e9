package org.quadbench.testkit;

import static org.quadbench.testkit.Check.require;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quadbench.numerics.Rng;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Measure;
import org.quadbench.spi.Nodes;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;

/** Checks a sampler at the small sizes that it has. */
final class SamplerChecks {
  private SamplerChecks() {}

  static List<Check> of(Factory<Sampler> factory, Kernel kernel) {
    Sampler sampler = factory.on(kernel);
    int[] sizes =
        IntStream.rangeClosed(1, 16).filter(n -> Probes.applies(() -> sampler.check(n))).toArray();
    if (sizes.length == 0) {
      throw new NotApplicable("has no size up to 16");
    }
    int largest = sizes[sizes.length - 1];
    int[] tried = IntStream.of(sizes).filter(n -> n <= 4 || n == 9 || n == largest).toArray();
    return List.of(
        new Check(
            "nodes are as many as asked for, and in the domain",
            () -> IntStream.of(tried).forEach(n -> inDomain(sampler, kernel.measure(), n))),
        new Check(
            "the kernel's Gram operators match the dense matrix on its nodes",
            () -> GramChecks.run(kernel, sampler.draw(largest, Rng.keyed("gram")))),
        new Check(
            "the same seed gives the same nodes",
            () -> seeded(sampler, factory.on(kernel), largest)));
  }

  private static void seeded(Sampler sampler, Sampler fresh, int n) {
    double[] first = numbers(sampler, n, "a");
    boolean varies = !Arrays.equals(first, numbers(sampler, n, "b"));
    require(
        Arrays.equals(first, numbers(sampler, n, "a"))
            && Arrays.equals(first, numbers(fresh, n, "a")),
        "the nodes differ; take all randomness from the Rng, and keep no state");
    String found = varies ? "other nodes" : "the same nodes";
    require(
        varies == sampler.random(), "random() is " + !varies + ", but another seed gives " + found);
  }

  private static void inDomain(Sampler sampler, Measure measure, int n) {
    Nodes nodes = sampler.draw(n, Rng.keyed("domain " + n));
    require(nodes.size() == n, "it drew " + nodes.size() + " nodes, not " + n);
    for (int i = 0; i < n; i++) {
      require(
          measure.contains(nodes.point(i)),
          "node " + (i + 1) + " of " + n + " is outside the domain");
    }
    require(
        sampler.structure().map(type -> nodes.structure(type).isPresent()).orElse(true),
        "the nodes lack the structure that the sampler states");
    require(
        nodes.weights().isPresent() == sampler.weighted(),
        "weighted() does not say whether the nodes have weights");
  }

  private static double[] numbers(Sampler sampler, int n, String seed) {
    Nodes nodes = sampler.draw(n, Rng.keyed(seed));
    return Stream.concat(
            IntStream.range(0, nodes.size()).mapToObj(nodes::point), nodes.weights().stream())
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }
}
